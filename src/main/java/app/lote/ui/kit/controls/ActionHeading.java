package app.lote.ui.kit.controls;

import app.lote.text.Texts;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The name of something saved, with buttons for its first actions and a menu for the rest. */
public final class ActionHeading {
    private static final int BUTTONS = 2;

    private ActionHeading() {}

    public static Node of(String name, List<LabelledAction> actions, Texts texts) {
        return of(new Prose(name, Styles.TEXT_BOLD), name, actions, texts);
    }

    /** With that title in place of the plain name. */
    public static Node of(Region title, String name, List<LabelledAction> actions, Texts texts) {
        HBox heading = new ActionRow(title);
        actions.stream().limit(BUTTONS).forEach(action -> heading.getChildren().add(action.buttonOn(name, texts)));

        MenuButton more = new MenuButton(texts.get("shopui.more"));
        more.setId("more-" + name);
        more.setAccessibleText(texts.get("ui.action.on", more.getText(), name));
        more.setMinWidth(Region.USE_PREF_SIZE);
        actions.stream().skip(BUTTONS).forEach(action -> more.getItems().add(action.menuItem()));
        heading.getChildren().add(more);
        return heading;
    }
}
