package app.lote.ui.rules;

import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Currency;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;

/** Asks which currency a catalog's prices are in. */
public record CurrencyDialog(ScreenContext context, String catalog) {
    public void open() {
        context.request(() -> Optional.ofNullable(context.lote().catalog().currency(catalog)), this::show);
    }

    private void show(Optional<String> present) {
        ObjectProperty<String> chosen = new SimpleObjectProperty<>(
                present.filter(MainRulesController.currencies()::contains).orElse(null));
        ComboBox<String> codes = new ComboBox<>();
        codes.setId("catalogCurrency");
        codes.setPromptText(context.text("supplierui.choose"));
        codes.setAccessibleText(context.text("core.field.currency"));
        codes.setMaxWidth(Double.MAX_VALUE);
        codes.getStyleClass().add("first");
        Bind.choice(
                codes,
                MainRulesController.currencies(),
                chosen,
                code -> code + " · "
                        + Currency.getInstance(code)
                                .getDisplayName(context.texts().locale()));
        Question dialog = context.ask(context.text("supplierui.catalog-currency.heading", context.catalogName(catalog)))
                .saying(context.text("supplierui.catalog-currency.text"))
                .with(codes);
        context.askToSave(
                dialog,
                "ui.save",
                () -> Optional.ofNullable(chosen.get())
                        .orElseThrow(() -> Failure.of(Reason.INVALID, "supplierui.catalog-currency.missing")),
                code -> context.lote().suppliers().editor().setCurrency(catalog, code, Caller.WINDOW),
                job -> {});
    }
}
