package app.lote.ui.activity;

import app.lote.model.supplier.SupplierWarning;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.WarningActions;
import java.util.List;

/** A card about a supplier's list that has stopped changing, or an exchange rate that has stopped following its bank. */
record WarningCard(SupplierWarning warning) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return new WarningActions(warning, context).title();
    }

    @Override
    public Message status() {
        return warning.message();
    }

    @Override
    public boolean warns() {
        return true;
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return new WarningActions(warning, context).all();
    }
}
