package app.lote.ui.preview;

import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.time.Duration;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

final class MoreOptionsController {
    private static final int MOST_RETRIES = 8;

    private final Texts texts;
    private final OptionsViewModel model;

    @FXML
    private TextField maxChange;

    @FXML
    private ComboBox<Integer> retries;

    @FXML
    private ComboBox<Duration> patience;

    @FXML
    private TextField onSuccess;

    @FXML
    private TextField onFailure;

    MoreOptionsController(Texts texts, OptionsViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        maxChange.textProperty().bindBidirectional(model.maxChange);
        Bind.choice(retries, IntStream.rangeClosed(0, MOST_RETRIES).boxed().toList(), model.retries, String::valueOf);
        Bind.choice(patience, OptionsViewModel.PATIENCES, model.patience, this::span);
        onSuccess.textProperty().bindBidirectional(model.onSuccess);
        onFailure.textProperty().bindBidirectional(model.onFailure);
    }

    private String span(Duration time) {
        if (time.toDays() > 0) {
            return texts.get("ui.span.days", time.toDays());
        }
        return time.toHours() > 0
                ? texts.get("ui.span.hours", time.toHours())
                : texts.get("ui.span.minutes", time.toMinutes());
    }
}
