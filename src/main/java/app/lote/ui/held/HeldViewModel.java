package app.lote.ui.held;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.WaitingChange;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.Pager;
import app.lote.ui.kit.table.TickColumn;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The changes of one job that wait, the worst first, and the user's answers. Ticks last from page to page. */
final class HeldViewModel {
    /** The codes of the ticked changes. With none, an answer is for all. */
    final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());

    final StringProperty search = new SimpleStringProperty("");
    final Pager<HeldLine> pager;

    private final ScreenContext context;
    private final long id;
    private final AsyncAction reading;
    private final AsyncAction searching;
    private final AsyncAction answering;
    private final ObjectProperty<Waiting> waiting = new SimpleObjectProperty<>();

    record Waiting(
            JobStatus job,
            List<WaitingChange> all,
            boolean isWholeList,
            boolean hasStock,
            boolean onlyPrices,
            String risks,
            String consequences) {}

    HeldViewModel(ScreenContext context, ObservableValue<JobStatus> job) {
        this.context = context;
        id = job.getValue().id();
        pager = new Pager<>(context.asyncAction());
        reading = context.asyncAction();
        searching = context.asyncAction();
        answering = context.asyncAction();
        search.subscribe(this::find);
        job.map(JobStatus::heldWaiting)
                .subscribe(any -> reading.latest(this::read, now -> {
                    ticked.set(
                            Set.of()); // a ticked change may have left the list, where its tick could not be taken off
                    waiting.set(now);
                    find();
                }));
    }

    /** Null until they have been read. */
    ObservableValue<Waiting> waiting() {
        return waiting;
    }

    /** True while an earlier answer is still being carried out. */
    ObservableValue<Boolean> isBusy() {
        return context.watch(context.queue().snapshot())
                .map(now -> now.jobs().stream()
                        .anyMatch(other ->
                                other.state().isActive() && Long.valueOf(id).equals(other.retryOf())));
    }

    ObservableValue<Boolean> cannotAnswer() {
        return answering.busy().flatMap(sending -> isBusy().map(busy -> busy || sending));
    }

    ObservableValue<String> error() {
        return reading.error().concat(answering.error());
    }

    void accept() {
        answer(skus -> context.lote().submitter().retry(id, new ImportSpec.Retry(true, skus, true), Caller.WINDOW));
    }

    void dismiss() {
        answer(skus -> context.lote().jobs().dismiss(id, onlyHeld(skus), Caller.WINDOW));
    }

    private void answer(Consumer<Set<String>> work) {
        answering.submit(
                ticked::get,
                codes -> {
                    work.accept(codes);
                    return codes;
                },
                codes -> ticked.set(TickColumn.with(ticked.get(), codes, false)));
    }

    private Waiting read() {
        JobStatus job = context.lote().jobs().status(id);
        List<WaitingChange> all = context.lote().reports().heldWorstFirst(id);
        HeldWording wording = new HeldWording(context.texts());
        Set<HeldChange.Target> targets = all.stream().map(WaitingChange::target).collect(Collectors.toSet());
        return new Waiting(
                job,
                all,
                targets.contains(HeldChange.Target.LIST),
                targets.contains(HeldChange.Target.RULES_STOCK),
                all.stream().allMatch(held -> held.field().equals(FieldKey.PRICE)),
                wording.risks(job, all),
                wording.consequences(all));
    }

    private void find() {
        Waiting now = waiting.get();
        if (now == null) {
            return;
        }
        String catalog = now.job().catalog();
        ProductMatcher matcher = new ProductMatcher(ProductQuery.all(catalog).searching(search.get()));
        searching.latest(
                () -> now.all().stream()
                        .filter(held -> matcher.matches(held.product()))
                        .toList(),
                found -> {
                    pager.total().set(found.size());
                    pager.show((offset, limit) -> HeldLine.read(
                            context.lote(),
                            catalog,
                            found.stream().skip(offset).limit(limit).toList()));
                });
    }

    /**
     * Dismissing with no codes would also dismiss the job's failure. So if the job has failed, "all" is given as the code of
     * each held change.
     */
    private Set<String> onlyHeld(Set<String> skus) {
        if (!skus.isEmpty() || !context.lote().jobs().status(id).hasFailed()) {
            return skus;
        }
        Set<String> all = context.lote().reports().heldWorstFirst(id).stream()
                .map(held -> held.product().sku())
                .collect(Collectors.toSet());
        if (all.isEmpty()) {
            throw Failure.of(Reason.CONFLICT, "core.import.nothing-held", Long.toString(id));
        }
        return all;
    }
}
