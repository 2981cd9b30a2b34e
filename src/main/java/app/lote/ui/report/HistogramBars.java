package app.lote.ui.report;

import app.lote.model.catalog.Histogram;
import app.lote.text.Texts;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Draws how many prices moved by how much, with each count above its bar. */
record HistogramBars(Histogram histogram, Texts texts) {
    private static final double TALLEST = 56;
    private static final double LOWEST = 2;

    List<Node> nodes() {
        int most =
                histogram.bars().stream().mapToInt(Histogram.Bar::count).max().orElse(0);
        return histogram.bars().stream()
                .map(bar -> draw(bar, Math.max(1, most)))
                .toList();
    }

    private Node draw(Histogram.Bar bar, int most) {
        Region block = new Region();
        block.getStyleClass().add(bar.count() == 0 ? "none" : bar.isRise() ? "rise" : "fall");
        block.setMinHeight(Math.max(LOWEST, TALLEST * bar.count() / most));
        Label count = new Label(bar.count() == 0 ? "" : texts.number(bar.count()));
        Label range = new Label(texts.get(bar.label()).replace('-', '−').replaceFirst(" (?=\\S+$)", "\n"));
        range.getStyleClass().add("range");
        range.setMinHeight(Region.USE_PREF_SIZE);
        VBox column = new VBox(2, count, block, range);
        column.setAlignment(Pos.BOTTOM_CENTER);
        column.setPrefWidth(0);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }
}
