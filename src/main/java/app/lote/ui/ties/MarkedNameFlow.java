package app.lote.ui.ties;

import app.lote.model.naming.MarkedName;
import app.lote.ui.kit.controls.UserText;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** A name that wraps, with the words marked that another name lacks. */
final class MarkedNameFlow extends TextFlow {

    /** With no other name, nothing is marked. */
    MarkedNameFlow(String name, @Nullable String other) {
        String line = UserText.oneLine(name);
        for (MarkedName.Part part :
                MarkedName.of(line, other == null ? line : other).parts()) {
            Text text = new Text(part.text());
            text.getStyleClass().add(part.differs() ? "differs" : "sentence");
            getChildren().add(text);
        }
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(line);
        setMinHeight(USE_PREF_SIZE);
    }
}
