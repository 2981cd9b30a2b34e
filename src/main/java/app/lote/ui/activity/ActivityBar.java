package app.lote.ui.activity;

import app.lote.ui.kit.controls.ActionRow;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.SettingsPanel;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;

/**
 * A sentence at the top of Activity about something that waits for the user, with the button that deals with it.
 *
 * @param text null or empty while there is nothing to say, which hides the bar
 */
record ActivityBar(ObservableValue<String> text, LabelledAction action) {
    static ActivityBar ofUndelivered(ScreenContext context) {
        return new ActivityBar(
                context.watch(context.activity().snapshot())
                        .map(now -> now.undelivered().size())
                        .map(count -> count == 0 ? "" : context.text("ui.activity.undelivered", count)),
                new LabelledAction(
                        context.text("ui.activity.see-undelivered"),
                        () -> context.navigator().showSettings(SettingsPanel.CALLBACKS)));
    }

    Node view(String... buttonStyles) {
        Label sentence = new Prose();
        sentence.textProperty().bind(text.orElse(""));
        Node bar = new ActionRow(sentence, action.button(buttonStyles));
        bar.getStyleClass().add("banner");
        Bind.shown(bar, sentence.textProperty().isNotEmpty());
        return bar;
    }
}
