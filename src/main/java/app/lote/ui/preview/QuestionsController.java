package app.lote.ui.preview;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The banner above the preview's table, with the questions that are open. */
public final class QuestionsController {
    private static final double MOST_FOR_QUESTIONS = 0.45;
    private static final double MOST_FOR_WORKED_ROWS = 0.66;

    private final ObservableValue<List<PreviewQuestions.Prompt>> prompts;
    private final Region body;
    private final Node table;

    @FXML
    private ScrollPane banner;

    @FXML
    private VBox questions;

    /** @param body whose height the banner shares with the table */
    QuestionsController(ObservableValue<List<PreviewQuestions.Prompt>> prompts, Region body, Node table) {
        this.prompts = prompts;
        this.body = body;
        this.table = table;
    }

    @FXML
    void initialize() {
        prompts.subscribe(all -> {
            // An answered question takes its buttons away, and the keyboard would land on a column's menu.
            if (questions.isFocusWithin()) {
                table.requestFocus();
            }
            questions
                    .getChildren()
                    .setAll(all.stream().map(QuestionsController::viewOf).toList());
            questions.getChildren().stream()
                    .skip(1)
                    .forEach(later -> later.getStyleClass().add("later"));
        });
        Bind.shown(banner, Bindings.isNotEmpty(questions.getChildren()));
        ObservableValue<Boolean> hasWorkedRows =
                prompts.map(all -> all.stream().anyMatch(prompt -> prompt.worked() != null));
        // As high as its questions, but the table keeps most of the room, unless they show rows themselves.
        banner.prefHeightProperty()
                .bind(Bindings.min(
                        questions.heightProperty().add(2),
                        body.heightProperty()
                                .multiply(Bindings.when(BooleanExpression.booleanExpression(hasWorkedRows))
                                        .then(MOST_FOR_WORKED_ROWS)
                                        .otherwise(MOST_FOR_QUESTIONS))));
    }

    private static Node viewOf(PreviewQuestions.Prompt prompt) {
        if (prompt.worked() != null) {
            return prompt.worked().view();
        }
        FlowPane answers = new FlowPane(8, 6);
        prompt.answers().forEach(answer -> answers.getChildren().add(answer.button("small")));
        if (prompt.answers().size() == 1) {
            HBox line =
                    new HBox(12, new Prose(prompt.text()), answers.getChildren().remove(0));
            line.setAlignment(Pos.CENTER_LEFT);
            return line;
        }
        return prompt.answers().isEmpty() ? new Prose(prompt.text()) : new VBox(6, new Prose(prompt.text()), answers);
    }
}
