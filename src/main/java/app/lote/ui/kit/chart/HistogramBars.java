package app.lote.ui.kit.chart;

import app.lote.text.Texts;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Bars with their counts above them, of which one can be chosen to see its rows. They are one stop for Tab, within which the
 * arrow keys move and the space bar switches.
 */
public final class HistogramBars extends HBox {
    public static final int NONE = -1;

    private static final double TALLEST = 34;
    private static final double LOWEST = 3;

    private final IntegerProperty chosen = new SimpleIntegerProperty(NONE);
    private final List<ToggleButton> buttons = new ArrayList<>();
    private final ToggleGroup group = new ToggleGroup();

    /** The style is a class of lote.css, which gives the colour. */
    public record Bar(String label, int count, String style) {}

    public HistogramBars() {
        getStyleClass().add("histogram");
        setMinHeight(USE_PREF_SIZE);
        chosen.subscribe(this::showChosen);
        group.selectedToggleProperty()
                .subscribe((before, now) -> chosen.set(group.getToggles().indexOf(now)));
    }

    /** The index of a bar, or {@link #NONE}. */
    public IntegerProperty chosen() {
        return chosen;
    }

    /** There must be as many each time. The buttons stay, and with them the keyboard's place. */
    public void show(List<Bar> bars, Texts texts) {
        int most = bars.stream().mapToInt(Bar::count).reduce(1, Math::max);
        for (int at = 0; at < bars.size(); at++) {
            Bar bar = bars.get(at);
            ToggleButton button = at < buttons.size() ? buttons.get(at) : addButton();
            Region block = new Region();
            block.getStyleClass().add("block");
            block.setMinHeight(bar.count() == 0 ? 1 : Math.max(LOWEST, TALLEST * bar.count() / most));
            ((VBox) button.getGraphic()).getChildren().setAll(new Label(texts.number(bar.count())), block);
            button.setText(bar.label());
            button.setAccessibleText(texts.get("ui.histogram.bar", bar.label(), bar.count()));
            button.getStyleClass().setAll("bar-button", bar.count() == 0 ? "none" : bar.style());
        }
        showChosen();
    }

    private ToggleButton addButton() {
        VBox column = new VBox();
        column.getStyleClass().add("bar-column");
        ToggleButton button = new ToggleButton("", column);
        button.setToggleGroup(group);
        button.setPrefWidth(0);
        button.setMinWidth(0);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        column.prefWidthProperty().bind(button.widthProperty().subtract(8));
        setHgrow(button, Priority.ALWAYS);
        buttons.add(button);
        getChildren().add(button);
        return button;
    }

    private void showChosen() {
        int index = chosen.get();
        for (int at = 0; at < buttons.size(); at++) {
            buttons.get(at).setFocusTraversable(at == Math.max(0, index));
        }
        if (!buttons.isEmpty()) {
            group.selectToggle(index == NONE ? null : buttons.get(index));
        }
        pseudoClassStateChanged(PseudoClass.getPseudoClass("filtering"), index != NONE);
    }
}
