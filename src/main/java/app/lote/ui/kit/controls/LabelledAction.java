package app.lote.ui.kit.controls;

import app.lote.text.Texts;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;

/** Something that a button does, and what the button says. */
public record LabelledAction(String text, Runnable effect) {
    public Button button(String... styles) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(styles);
        button.setOnAction(event -> effect.run());
        return button;
    }

    /** One of many that say the same, so a screen reader also says what it acts on. */
    public Button buttonOn(String subject, Texts texts, String... styles) {
        Button button = button(styles);
        button.setAccessibleText(texts.get("ui.action.on", text, subject));
        return button;
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> effect.run());
        return item;
    }

    /** For a figure or a name that leads to what it stands for. */
    public Hyperlink link() {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            link.setVisited(false);
            effect.run();
        });
        return link;
    }
}
