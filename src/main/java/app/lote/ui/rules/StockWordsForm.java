package app.lote.ui.rules;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TermChoices;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.controls.UserText;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** A box for the count that each of a supplier's words for stock stands for. */
public final class StockWordsForm {
    private static final double BOX_WIDTH = 70;

    private final Map<String, StringProperty> counts = new LinkedHashMap<>();

    /** With the count that each box starts from. */
    public StockWordsForm(Map<String, BigDecimal> words) {
        words.forEach((word, count) -> counts.put(word, new SimpleStringProperty(count.toPlainString())));
    }

    /** For words that have counted as 0 so far. */
    public static StockWordsForm ofNew(List<String> words) {
        Map<String, BigDecimal> none = new LinkedHashMap<>();
        words.forEach(word -> none.put(word, BigDecimal.ZERO));
        return new StockWordsForm(none);
    }

    public FlowPane view() {
        FlowPane boxes = new FlowPane(18, 6);
        counts.forEach((word, count) -> {
            TextField box = new TextField();
            box.setId("stock-word-" + boxes.getChildren().size());
            box.setPrefWidth(BOX_WIDTH);
            box.textProperty().bindBidirectional(count);
            Label label = new Label("“" + UserText.oneLine(word) + "”");
            label.setLabelFor(box);
            label.setMaxWidth(3 * BOX_WIDTH);
            HBox pair = new HBox(6, label, box);
            pair.setAlignment(Pos.CENTER_LEFT);
            boxes.getChildren().add(pair);
        });
        return boxes;
    }

    /** Refuses a box that holds no whole number. */
    public ReadOptions read() {
        ReadOptions reading = ReadOptions.AUTOMATIC;
        for (Map.Entry<String, StringProperty> word : counts.entrySet()) {
            BigDecimal count = TermChoices.countIn(word.getValue().get());
            if (count == null) {
                throw Failure.of(Reason.INVALID, "list.bad-count", word.getKey());
            }
            reading = reading.with(TermChoices.ofWord(word.getKey(), count));
        }
        return reading;
    }

    /** What the boxes hold, for telling whether any was edited. */
    List<String> typed() {
        return counts.values().stream().map(StringProperty::get).toList();
    }
}
