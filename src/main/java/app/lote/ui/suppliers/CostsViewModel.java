package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import app.lote.model.cost.CostChanges;
import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.CostTally;
import app.lote.model.cost.ListCosts;
import app.lote.model.cost.OfferMove;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Costs;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What a supplier's lists of the chosen period have moved, and the level of its costs after each. */
final class CostsViewModel {
    final ObjectProperty<List<Period>> periods = new SimpleObjectProperty<>();
    final ObjectProperty<Period> period = new SimpleObjectProperty<>();
    final ObjectProperty<LocalDate> day = new SimpleObjectProperty<>();
    final BooleanProperty onlyTied = new SimpleBooleanProperty();
    final ObjectProperty<OfferMove.Kind> kind = new SimpleObjectProperty<>(OfferMove.Kind.RAISED);
    final AsyncAction loading;
    final AsyncAction charting;

    /** Both are null until they have been read. */
    final ObjectProperty<CostChanges> changes = new SimpleObjectProperty<>();

    final ObjectProperty<List<ListCosts>> history = new SimpleObjectProperty<>();

    private final ScreenContext context;
    private final ObservableValue<Supplier> supplier;
    private final List<Period> usual;

    /** Whether the next reading may move on to a kind that has rows. */
    private boolean picksKind = true;

    /** A choice of lists. With none, they are those since the chosen day. */
    record Period(String text, @Nullable CostPeriod lists) {}

    CostsViewModel(ScreenContext context, ObservableValue<Supplier> supplier) {
        this.context = context;
        this.supplier = supplier;
        this.loading = context.asyncAction();
        this.charting = context.asyncAction();
        LocalDate today = LocalDate.ofInstant(context.lote().clock().instant(), ZoneId.systemDefault());
        this.usual = List.of(
                new Period(context.text("costs.period.last"), CostPeriod.LAST_LIST),
                new Period(context.text("costs.period.months", 1), CostPeriod.since(today.minusMonths(1))),
                new Period(context.text("costs.period.months", 3), CostPeriod.since(today.minusMonths(3))),
                new Period(context.text("costs.period.months", 12), CostPeriod.since(today.minusMonths(12))),
                new Period(context.text("costs.period.all"), new CostPeriod.Since(Instant.EPOCH)),
                new Period(context.text("costs.period.since"), null));
        periods.set(usual);
        period.set(usual.get(0));
        day.set(today.withDayOfMonth(1));
        Stream.of(period, day, onlyTied)
                .forEach(choice -> choice.subscribe(() -> {
                    picksKind = true;
                    readChanges();
                }));
        onlyTied.subscribe(this::readHistory);
    }

    /** Shows exactly the rows of a figure that was clicked. */
    void show(PageSection.Moves wanted) {
        Period chosen = wanted.period() instanceof CostPeriod.OneList one
                ? new Period(context.text("costs.period.list", Long.toString(one.job())), one)
                : usual.get(0);
        periods.set(Stream.concat(Stream.of(chosen), usual.stream()).distinct().toList());
        onlyTied.set(false);
        period.set(chosen);
        picksKind = wanted.kind() == null;
        kind.set(requireNonNullElse(wanted.kind(), OfferMove.Kind.RAISED));
    }

    void reload() {
        readChanges();
        readHistory();
    }

    /** Saves all of the period's rows, of every kind. */
    void save() {
        Supplier asked = supplier.getValue();
        CostChanges shown = changes.get();
        context.desktop()
                .chooseTarget(context.text("costs.save.title"), context.text("costs.save.name", asked.name()))
                .ifPresent(file -> context.request(
                        () -> context.lote().suppliers().costs().save(asked, shown, file, context.texts()),
                        rows -> context.tellSaved(context.text("costs.saved", rows), file)));
    }

    private void readHistory() {
        Supplier asked = supplier.getValue();
        boolean tied = onlyTied.get();
        charting.latest(() -> context.lote().suppliers().costs().history(asked, tied), history::set);
    }

    private void readChanges() {
        if (day.get() == null && period.get().lists() == null) {
            return;
        }
        Supplier asked = supplier.getValue();
        CostPeriod lists = requireNonNullElseGet(period.get().lists(), () -> CostPeriod.since(day.get()));
        boolean tied = onlyTied.get();
        Costs costs = context.lote().suppliers().costs();
        loading.latest(() -> costs.changes(asked, lists, tied), read -> {
            if (lists instanceof CostPeriod.OneList one && !read.lists().contains(one.job())) {
                show(new PageSection.Moves(CostPeriod.LAST_LIST, null));
            }
            CostTally tally = read.tally();
            changes.set(read);
            if (picksKind && tally.count(kind.get()) == 0) {
                kind.set(Stream.of(OfferMove.Kind.values())
                        .filter(other -> tally.count(other) > 0)
                        .findFirst()
                        .orElse(OfferMove.Kind.RAISED));
            }
            picksKind = false;
        });
    }
}
