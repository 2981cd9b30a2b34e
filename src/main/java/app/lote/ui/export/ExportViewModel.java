package app.lote.ui.export;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.service.Exports;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.BackgroundWork;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.control.ProgressBar;
import org.jspecify.annotations.Nullable;

/** What is to be exported, and how far the writing has come. */
final class ExportViewModel {
    private static final int PRODUCTS_PER_UPDATE = 500;

    private final ScreenContext context;
    private final List<Scope> scopes;
    private final ObjectProperty<Scope> scope;
    private final ObjectProperty<ExportFormat> format = new SimpleObjectProperty<>(ExportFormat.XLSX);
    private final ObservableSet<Field> fields =
            FXCollections.observableSet(EnumSet.copyOf(ExportFormat.DEFAULT_SHOP_FIELDS));
    private final ObservableSet<CostField> costs = FXCollections.observableSet(EnumSet.noneOf(CostField.class));
    private final BooleanProperty oldValues = new SimpleBooleanProperty();
    private final IntegerProperty written = new SimpleIntegerProperty();
    private final IntegerProperty total = new SimpleIntegerProperty();
    private volatile boolean cancelled;

    /** The products of a query or, if there is one, those that an import changed. */
    record Scope(String text, ProductQuery query, @Nullable JobStatus changedBy) {}

    ExportViewModel(ScreenContext context, List<Scope> scopes) {
        this.context = context;
        this.scopes = scopes;
        this.scope = new SimpleObjectProperty<>(scopes.get(0));
    }

    List<Scope> scopes() {
        return scopes;
    }

    ObjectProperty<Scope> scope() {
        return scope;
    }

    ObjectProperty<ExportFormat> format() {
        return format;
    }

    /** Those of a shop's file, beside the SKU. */
    ObservableSet<Field> fields() {
        return fields;
    }

    /** None until the user ticks one, each time anew: the file may be meant for a customer. */
    ObservableSet<CostField> costs() {
        return costs;
    }

    BooleanProperty oldValues() {
        return oldValues;
    }

    ObservableValue<Boolean> isOfChanges() {
        return scope.map(chosen -> chosen.changedBy() != null);
    }

    ObservableValue<Boolean> isForShop() {
        return format.isEqualTo(ExportFormat.WOOCOMMERCE);
    }

    String suggestedName() {
        LocalDate today = LocalDate.ofInstant(context.lote().clock().instant(), ZoneId.systemDefault());
        return context.catalogName(scope.get().query().catalog()) + "-" + today + "."
                + format.get().extension();
    }

    ObservableValue<Number> fractionDone() {
        return Bindings.createDoubleBinding(
                () -> total.get() == 0 ? ProgressBar.INDETERMINATE_PROGRESS : written.doubleValue() / total.get(),
                written,
                total);
    }

    ObservableValue<String> figures() {
        return written.map(count -> context.text("ui.products.count", count.intValue()));
    }

    void cancel() {
        cancelled = true;
    }

    void write(Path file, Runnable ended) {
        BackgroundWork background = context.session().background();
        ProductQuery query = scope.get().query();
        JobStatus changedBy = scope.get().changedBy();
        boolean forShop = isForShop().getValue();
        Exports.Order order = new Exports.Order(
                query,
                changedBy == null ? null : changedBy.id(),
                format.get(),
                context.texts().locale(),
                EnumSet.copyOf(fields),
                forShop ? List.of() : List.copyOf(costs),
                !forShop && changedBy != null && oldValues.get());
        context.request(
                () -> changedBy == null
                        ? context.lote().catalog().count(query)
                        : changedBy.counts().created() + changedBy.counts().updated(),
                total::set);
        background.ask(
                () -> context.lote().exports().save(order, file, count -> advance(background, count)),
                result -> {
                    ended.run();
                    context.tellSaved(
                            result.leftOut() == 0
                                    ? context.text("export.done", result.written())
                                    : context.text("export.done-in-part", result.written(), result.leftOut()),
                            file);
                },
                failure -> {
                    if (!cancelled) {
                        ended.run();
                        context.explain(failure);
                    }
                });
    }

    private void advance(BackgroundWork background, int count) {
        if (cancelled) {
            throw Failure.of(Reason.INVALID, "core.step.cancelled");
        }
        if (count % PRODUCTS_PER_UPDATE == 0) {
            background.reply(() -> written.set(count));
        }
    }
}
