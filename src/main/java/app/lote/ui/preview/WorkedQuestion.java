package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Value;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListQuestion;
import app.lote.model.supplier.ListQuestion.Answer;
import app.lote.model.supplier.ListQuestion.WorkedRow;
import app.lote.support.Failure;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.rules.StockWordsForm;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A question about a supplier's list, with a line for each answer that shows what it makes of the same few rows. */
record WorkedQuestion(Texts texts, ListQuestion question, Consumer<UnaryOperator<ReadOptions>> correct) {
    private static final int MOST_ANSWERS = 7;
    private static final double ANSWER_WIDTH = 360;

    Node view() {
        Label text = new Prose(texts.get(question.doubt().message()), Styles.TEXT_BOLD);
        if (question.doubt().kind() == Doubt.Kind.STOCK_WORDS) {
            return new VBox(6, text, words());
        }
        GridPane grid = new GridPane(18, 4);

        grid.getColumnConstraints().add(new ColumnConstraints(ANSWER_WIDTH));
        grid.add(text, 0, 0);
        List<WorkedRow> rows = question.answers().get(0).rows();
        for (WorkedRow row : rows) {
            grid.add(heading(row), grid.getColumnCount(), 0);
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(
                            0, Region.USE_COMPUTED_SIZE, ANSWER_WIDTH, Priority.ALWAYS, HPos.LEFT, true));
        }
        List<Answer> all = question.answers();
        for (Answer answer : all) {
            int place = all.indexOf(answer);
            if (place < MOST_ANSWERS - 1 || place == all.size() - 1 || answer.suggested()) {
                addLine(grid, answer);
            }
        }
        int hidden = all.size() + 1 - grid.getRowCount();
        if (hidden > 0) {
            grid.addRow(grid.getRowCount(), new Prose(texts.get("list.ui.more-answers", hidden), "hint"));
        }
        return grid;
    }

    private void addLine(GridPane grid, Answer answer) {
        Button button = new LabelledAction(texts.get(answer.label()), () -> correct.accept(answer.choice()::over))
                .button("small");
        button.setMinWidth(0);
        HBox choice = new HBox(8, button);
        choice.setAlignment(Pos.CENTER_LEFT);
        if (answer.suggested()) {
            button.getStyleClass().add(Styles.ACCENT);
            Label mark = Prose.line(texts.get("list.ui.suggested"), "hint");
            mark.setMinWidth(Region.USE_PREF_SIZE);
            choice.getChildren().add(mark);
        }
        button.setAccessibleHelp(answer.rows().stream()
                .map(row -> texts.get(row.inWords(question.isAboutStock())))
                .collect(Collectors.joining(". ")));
        int line = grid.getRowCount();
        grid.addRow(line, choice);
        grid.addRow(line, answer.rows().stream().map(this::outcome).toArray(Node[]::new));
    }

    private Node heading(WorkedRow row) {
        Value.Price price = row.present().price();
        BigDecimal stock = row.present().product().stock();
        VBox heading = new VBox(new Prose(row.name()));
        heading.setAlignment(Pos.CENTER_LEFT);
        if (question.isAboutStock() ? stock != null : price != null) {
            heading.getChildren()
                    .add(Prose.line(
                            question.isAboutStock()
                                    ? texts.get("list.ui.stock-now", requireNonNull(stock))
                                    : texts.get(
                                            "list.ui.price-now",
                                            texts.price(requireNonNull(price).amount())),
                            "hint"));
        }
        return heading;
    }

    /** The price leads, since that is what can be compared with the present one. */
    private Node outcome(WorkedRow row) {
        Value.Price cost = row.cost();
        Value.Price price = row.price();
        if (question.isAboutStock()) {
            return new Label(
                    row.stock() == null
                            ? texts.get("list.worked.no-stock")
                            : texts.get("list.worked.stock", row.stock()));
        }
        if (row.fault() != null) {
            Label rejected = new Label(texts.get("list.ui.rejected"));
            rejected.setTooltip(new Tooltip(texts.get(row.fault())));
            return rejected;
        }
        if (cost == null || price == null) {
            return new Label(
                    cost == null ? texts.get("list.worked.no-cost") : texts.get("list.ui.cost", cost.message()));
        }
        Label newPrice = Prose.line(texts.price(price.amount()), Styles.TEXT_BOLD);
        newPrice.setMinWidth(Region.USE_PREF_SIZE);
        HBox both = new HBox(8, newPrice, Prose.line(texts.get("list.ui.cost", texts.price(cost.amount())), "hint"));
        both.setAlignment(Pos.CENTER_LEFT);
        return both;
    }

    private Node words() {
        Map<String, BigDecimal> suggested = new LinkedHashMap<>();
        for (int i = 0; i < question.answers().size(); i++) {
            String word = question.doubt().candidates().get(i).sample();
            question.answers()
                    .get(i)
                    .choice()
                    .terms()
                    .stockWords()
                    .values()
                    .forEach(count -> suggested.put(word, count));
        }
        StockWordsForm form = new StockWordsForm(suggested);
        StringProperty fault = new SimpleStringProperty("");
        FlowPane boxes = form.view();
        boxes.getChildren()
                .add(new LabelledAction(texts.get("list.ui.use-counts"), () -> {
                            try {
                                correct.accept(form.read()::over);
                            } catch (Failure e) {
                                fault.set(texts.get(e.message()));
                            }
                        })
                        .button("small", Styles.ACCENT));
        return new VBox(6, boxes, Prose.error(fault));
    }
}
