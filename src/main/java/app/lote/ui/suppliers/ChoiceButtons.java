package app.lote.ui.suppliers;

import app.lote.support.Keyed;
import app.lote.ui.kit.controls.Bind;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A row of buttons of which one is pressed. */
final class ChoiceButtons {
    private ChoiceButtons() {}

    /** Adds a button for each choice to the row, and returns them to be worded. */
    static <T extends Keyed> Map<T, ToggleButton> fill(Pane row, List<T> choices, ObjectProperty<T> chosen) {
        Map<T, ToggleButton> buttons = new LinkedHashMap<>();
        for (T choice : choices) {
            ToggleButton button = new ToggleButton();
            button.setId("show-" + choice.key());
            button.setMinWidth(Region.USE_PREF_SIZE);
            chosen.subscribe(now -> button.setSelected(choice.equals(now)));
            Bind.action(button, () -> {
                button.setSelected(true);
                chosen.set(choice);
            });
            buttons.put(choice, button);
        }
        row.getChildren().addAll(buttons.values());
        return buttons;
    }

    /** As {@link #fill}, joined into one shape. */
    static <T extends Keyed> Map<T, ToggleButton> asPills(Pane row, List<T> choices, ObjectProperty<T> chosen) {
        Map<T, ToggleButton> buttons = fill(row, choices, chosen);
        buttons.forEach((choice, button) -> {
            int at = choices.indexOf(choice);
            button.getStyleClass()
                    .add(
                            at == 0
                                    ? Styles.LEFT_PILL
                                    : at == choices.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
        });
        return buttons;
    }
}
