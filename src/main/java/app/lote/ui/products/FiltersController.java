package app.lote.ui.products;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductFilter.State;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.SupplierRef;
import app.lote.text.Message;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** The row of filters. Each condition that is in force shows there, whichever screen has set it. */
final class FiltersController {
    private static final Set<State> SELLING_BELOW_COST = Set.of(State.BELOW_COST, State.ON_SALE);
    private static final List<Set<State>> STATES = Stream.concat(
                    Stream.of(Set.<State>of(), SELLING_BELOW_COST),
                    Stream.of(State.values()).map(Set::of))
            .toList();

    private final ScreenContext context;
    private final ProductsViewModel model;
    private final ObservableValue<ProductFilter> filter;
    private final Runnable clearAll;

    @FXML
    private ComboBox<Optional<String>> category;

    @FXML
    private ComboBox<Optional<SupplierRef>> supplier;

    @FXML
    private ComboBox<Set<State>> state;

    @FXML
    private Button limits;

    @FXML
    private Button picked;

    @FXML
    private Button marginRange;

    @FXML
    private Button costRange;

    @FXML
    private Button clearFilters;

    FiltersController(ScreenContext context, ProductsViewModel model, Runnable clearAll) {
        this.context = context;
        this.model = model;
        this.filter = model.query().map(ProductQuery::filter);
        this.clearAll = clearAll;
    }

    @FXML
    void initialize() {
        bindChoice(
                category,
                model.categories(),
                ProductFilter::category,
                name -> model.filter(now -> now.withCategory(name.orElse(null))),
                name -> name.map(UserText::oneLine).orElse(context.text("ui.products.all-categories")));
        bindChoice(
                supplier,
                model.suppliers(),
                ProductFilter::supplier,
                chosen -> model.filter(now -> now.withSupplier(chosen.orElse(null))),
                chosen -> chosen.map(SupplierRef::name).orElse(context.text("product.filter.all-suppliers")));
        Bind.shown(supplier, model.hasCosts());
        ObservableValue<Set<State>> states = filter.map(ProductFilter::states);
        Bind.choice(
                state,
                states.map(now -> Stream.concat(STATES.stream(), Stream.of(now))
                        .distinct()
                        .toList()),
                states,
                chosen -> model.filter(now -> now.withStates(chosen)),
                this::wording);
        Bind.styled(state, states.map(now -> !now.isEmpty()), "in-force");
        Bind.shown(limits, model.hasCosts());
        Bind.action(limits, () -> new LimitsController(context, model).ask());
        bindChips();
    }

    private void bindChips() {
        bindChip(picked, now -> now.picked() == null ? null : now.picked().label(), ProductFilter::withAnySku);
        bindChip(
                marginRange,
                now -> wording(CostField.MARGIN, now.margin(), limit -> Message.of("product.percent", limit)),
                now -> now.withMargin(NumberRange.ANY));
        bindChip(
                costRange,
                now -> wording(CostField.COST, now.cost(), limit -> Message.of("core.text", limit)),
                now -> now.withRanges(now.margin(), NumberRange.ANY));
        Bind.shown(clearFilters, model.isFiltered());
        Bind.action(clearFilters, clearAll);
    }

    /** The empty choice stands for all. */
    private <T> void bindChoice(
            ComboBox<Optional<T>> box,
            ObservableValue<List<T>> items,
            Function<ProductFilter, @Nullable T> part,
            Consumer<Optional<T>> chosen,
            Function<Optional<T>, String> wording) {
        ObservableValue<Optional<T>> value = filter.map(now -> Optional.ofNullable(part.apply(now)));
        Bind.choice(
                box,
                items.map(all -> Stream.concat(
                                Stream.of(Optional.<T>empty()), all.stream().map(Optional::of))
                        .toList()),
                value,
                chosen,
                wording);
        Bind.styled(box, value.map(Optional::isPresent), "in-force");
    }

    /** A button that names a condition while it is in force, and ends it. */
    private void bindChip(
            Button chip, Function<ProductFilter, @Nullable Message> label, UnaryOperator<ProductFilter> without) {
        ObservableValue<Message> shown = filter.map(label);
        Bind.line(chip, shown.map(context.texts()::get));
        chip.accessibleTextProperty().bind(shown.map(name -> context.text("product.filter.remove", name)));
        Bind.action(chip, () -> {
            state.requestFocus();
            model.filter(without);
        });
    }

    private String wording(Set<State> states) {
        if (states.isEmpty() || states.equals(SELLING_BELOW_COST)) {
            return context.text(states.isEmpty() ? "product.filter.any-state" : "product.filter.selling-below-cost");
        }
        return states.stream()
                .sorted()
                .map(each -> context.text("product.filter." + each.key()))
                .collect(Collectors.joining(" · "));
    }

    private static @Nullable Message wording(CostField field, NumberRange range, Function<BigDecimal, Message> limit) {
        BigDecimal from = range.from();
        BigDecimal under = range.under();
        if (from == null) {
            return under == null ? null : Message.of("product.range.chip.under", field.label(), limit.apply(under));
        }
        return under == null
                ? Message.of("product.range.chip.from", field.label(), limit.apply(from))
                : Message.of("product.range.chip.both", field.label(), limit.apply(from), limit.apply(under));
    }
}
