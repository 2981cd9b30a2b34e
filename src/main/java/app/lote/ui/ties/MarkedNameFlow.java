package app.lote.ui.ties;

import app.lote.model.naming.MarkedName;
import app.lote.ui.kit.controls.UserText;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** A name that wraps, with the words marked that another name lacks. */
final class MarkedNameFlow extends TextFlow {
    private static final double CELL_PADDING = 18;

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

    /** A cell does not tell its content how wide it may be, so the column does. A group then takes the height that follows. */
    Node inCellOf(TableColumn<?, ?> column) {
        prefWidthProperty().bind(column.widthProperty().subtract(CELL_PADDING));
        return new Group(this);
    }
}
