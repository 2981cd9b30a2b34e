package app.lote.ui.kit.controls;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A flat button that shows only an icon, and so needs an accessible text. */
public final class IconButton extends Button {
    private final FontIcon icon = new FontIcon();

    public IconButton() {
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
    }

    public IconButton(Feather icon, String name, Runnable effect) {
        this();
        setIcon(icon);
        setAccessibleText(name);
        Bind.action(this, effect);
    }

    /** FXML sets only a property that can be read too. */
    public Feather getIcon() {
        return (Feather) icon.getIconCode();
    }

    public void setIcon(Feather code) {
        icon.setIconCode(code);
    }
}
