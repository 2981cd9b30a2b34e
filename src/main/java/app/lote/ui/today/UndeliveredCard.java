package app.lote.ui.today;

import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.SettingsPanel;
import java.util.List;

/** A card about the results that did not reach the user's other programs. */
record UndeliveredCard(int count) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return context.text("ui.activity.undelivered", count);
    }

    @Override
    public Message status() {
        return Message.of("today.undelivered.text");
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(new LabelledAction(
                context.text("ui.activity.see-undelivered"),
                () -> context.navigator().showSettings(SettingsPanel.CALLBACKS)));
    }
}
