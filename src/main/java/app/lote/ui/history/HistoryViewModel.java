package app.lote.ui.history;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.DemoScope;
import app.lote.model.job.FoundJob;
import app.lote.model.job.JobQuery;
import app.lote.model.supplier.Supplier;
import app.lote.service.job.JobHistory;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.kit.table.Pager;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The search and the filters of History, and the page of jobs that they give. */
final class HistoryViewModel {
    /** Stands for any supplier. */
    static final int ANY = 0;

    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<JobQuery.Kind> kind = new SimpleObjectProperty<>(JobQuery.Kind.ANY);
    final ObjectProperty<JobQuery.Outcome> outcome = new SimpleObjectProperty<>(JobQuery.Outcome.ANY);
    final ObjectProperty<JobQuery.Period> period = new SimpleObjectProperty<>(JobQuery.Period.ANY);
    final ObjectProperty<Integer> supplier = new SimpleObjectProperty<>(ANY);

    private final ScreenContext context;
    private final Pager<FoundJob> pager;
    private final AsyncAction counting;
    private final AsyncAction listing;
    private final ObservableValue<JobQuery> query;
    private final ObjectProperty<List<Supplier>> suppliers = new SimpleObjectProperty<>(List.of());

    HistoryViewModel(ScreenContext context) {
        this.context = context;
        pager = new Pager<>(context.asyncAction());
        counting = context.asyncAction();
        listing = context.asyncAction();
        ObservableValue<DemoScope> scope = context.scope();
        query = Bindings.createObjectBinding(
                () -> new JobQuery(
                        search.get(), kind.get(), outcome.get(), supplier.get(), period.get(), scope.getValue()),
                search,
                kind,
                outcome,
                supplier,
                period,
                scope);
        query.subscribe(wanted -> {
            pager.total().set(null);
            pager.show((offset, limit) -> history().page(wanted, now(), offset, limit));
            count();
        });
        context.watch(context.queue().snapshot()).map(QueueSnapshot::jobs).subscribe((before, now) -> {
            pager.reload();
            count();
        });
        context.whenShown(() -> listing.latest(context.lote().suppliers()::all, suppliers::set));
        context.onWish(Wish.SupplierHistory.class, wish -> {
            clear();
            supplier.set(wish.supplier());
        });
        context.onWish(Wish.PastWeek.class, wish -> show(JobQuery.pastWeek(wish.kind(), scope.getValue())));
    }

    Pager<FoundJob> pager() {
        return pager;
    }

    ObservableValue<List<Integer>> supplierChoices() {
        return context.scope()
                .flatMap(scope -> suppliers.map(all -> Stream.concat(
                                Stream.of(ANY),
                                all.stream()
                                        .filter(one -> scope.shows(one.catalog()))
                                        .map(Supplier::id))
                        .toList()));
    }

    String nameOf(int id) {
        return suppliers.get().stream()
                .filter(one -> one.id() == id)
                .findFirst()
                .map(Supplier::name)
                .orElseGet(() -> context.text(id == ANY ? "today.history.supplier.any" : "ui.loading"));
    }

    ObservableValue<Boolean> isNarrowed() {
        return query.map(now -> !now.equals(JobQuery.all(now.scope())));
    }

    void clear() {
        show(JobQuery.all(query.getValue().scope()));
    }

    /** Shows each of a run of steps on that supplier's offers. */
    void unfold(SupplierRef whose) {
        supplier.set(whose.id());
        kind.set(JobQuery.Kind.RULES);
    }

    private void show(JobQuery wanted) {
        search.set(wanted.search());
        kind.set(wanted.kind());
        outcome.set(wanted.outcome());
        period.set(wanted.period());
        supplier.set(wanted.supplier());
    }

    private void count() {
        JobQuery wanted = query.getValue();
        counting.latest(
                () -> history().count(wanted, now()), total -> pager.total().set(total.orElse(null)));
    }

    private JobHistory history() {
        return context.lote().jobs().history();
    }

    private Instant now() {
        return context.lote().clock().instant();
    }
}
