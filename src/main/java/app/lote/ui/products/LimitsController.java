package app.lote.ui.products;

import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductFilter;
import app.lote.support.Failure;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.math.BigDecimal;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Asks for limits on the margin and the cost. */
final class LimitsController {
    private final ScreenContext context;
    private final ProductsViewModel model;
    private final StringProperty complaint = new SimpleStringProperty();

    @FXML
    private TextField marginFrom;

    @FXML
    private TextField marginUnder;

    @FXML
    private TextField costFrom;

    @FXML
    private TextField costUnder;

    @FXML
    private Label error;

    LimitsController(ScreenContext context, ProductsViewModel model) {
        this.context = context;
        this.model = model;
    }

    void ask() {
        Question question = context.ask(context.text("product.range.heading"));
        question.with(context.load(this))
                .orElse(context.text("ui.cancel"))
                .submit(context.text("product.range.apply"), () -> apply(question))
                .show();
    }

    @FXML
    void initialize() {
        ProductFilter filter = model.query().getValue().filter();
        show(marginFrom, filter.margin().from());
        show(marginUnder, filter.margin().under());
        show(costFrom, filter.cost().from());
        show(costUnder, filter.cost().under());
        Bind.line(error, complaint);
    }

    private void apply(Question question) {
        try {
            NumberRange margin = new NumberRange(read(marginFrom), read(marginUnder));
            NumberRange cost = new NumberRange(read(costFrom), read(costUnder));
            question.close();
            model.filter(filter -> filter.withRanges(margin, cost));
        } catch (Failure e) {
            complaint.set(context.texts().get(e.message()));
        }
    }

    private void show(TextField field, @Nullable BigDecimal limit) {
        field.setText(limit == null ? "" : TypedValues.spell(limit, context.texts()));
    }

    private static @Nullable BigDecimal read(TextField field) {
        return NumberRange.limit(TypedValues.orNull(field.getText()), field.getAccessibleText());
    }
}
