package app.lote.ui.ties;

import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Units;
import app.lote.queue.Caller;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.controls.LabelledField;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Changes how many of an offer's units make the product that it is tied to. */
public record UnitsDialog(ScreenContext context, Offer offer, String sku) {
    public void open() {
        TextField units = box(offer.terms().units());
        units.getStyleClass().add("first");
        Question dialog = context.ask(context.text(
                        "supplierui.units.heading", offer.supplier().name()))
                .with(labelled(context, units));
        context.askToSave(dialog, "ui.save", () -> Optional.ofNullable(read(units)), this::tie, job -> {});
    }

    private static TextField box(@Nullable Units units) {
        TextField box = new TextField(units == null ? "" : units.asTyped());
        box.setId("units");
        box.setPromptText("1");
        box.setMaxWidth(120);
        return box;
    }

    private static Node labelled(ScreenContext context, TextField box) {
        LabelledField field = new LabelledField();
        field.setText(context.text("supplierui.tie.units"));
        field.getChildren().addAll(box, new Prose(context.text("supplierui.tie.units.hint"), "hint"));
        return field;
    }

    static @Nullable Units read(TextField box) {
        return box.getText().isBlank() ? null : Units.parse(box.getText());
    }

    private JobStatus tie(Optional<Units> units) {
        Suppliers suppliers = context.lote().suppliers();
        return suppliers.tie(
                suppliers.get(offer.supplier().name()), offer.code(), sku, units.orElse(null), Caller.WINDOW);
    }
}
