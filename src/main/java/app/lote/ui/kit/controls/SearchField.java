package app.lote.ui.kit.controls;

import atlantafx.base.controls.CustomTextField;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A box for words to search for. Its accessible text is its prompt too. */
public final class SearchField extends CustomTextField {
    private static final int TYPING_PAUSE_MILLIS = 120;

    private final StringProperty words = new SimpleStringProperty("");

    public SearchField() {
        setLeft(new FontIcon(Feather.SEARCH));
        promptTextProperty().bind(accessibleTextProperty());
        PauseTransition typing = new PauseTransition(javafx.util.Duration.millis(TYPING_PAUSE_MILLIS));
        typing.setOnFinished(event -> words.set(getText()));
        textProperty().subscribe((before, now) -> {
            typing.playFromStart();
            if (now.isEmpty()) {
                words.set("");
            }
        });
        words.subscribe((before, now) -> {
            if (!now.equals(getText())) {
                setText(now);
            }
        });
    }

    /** What was typed, once the typing pauses. */
    public StringProperty words() {
        return words;
    }

    /** The down arrow goes on to the first row that was found. */
    public void leadTo(TableView<?> results) {
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN && !results.getItems().isEmpty()) {
                event.consume();
                results.requestFocus();
                results.getSelectionModel().clearAndSelect(0);
                results.scrollTo(0);
            }
        });
    }
}
