package app.lote.ui.preview;

import app.lote.model.sheet.Preview;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringExpression;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

public final class PreviewController {
    private static final double MOST_FOR_QUESTIONS = 0.45;
    private final ScreenContext desk;
    private final PreviewViewModel model;

    @FXML
    private Label heading;

    @FXML
    private Label about;

    @FXML
    private Node unread;

    @FXML
    private Node unreadable;

    @FXML
    private Label unreadReason;

    @FXML
    private VBox body;

    @FXML
    private ToggleButton details;

    @FXML
    private ScrollPane banner;

    @FXML
    private VBox questions;

    @FXML
    private Label notices;

    @FXML
    private Label readError;

    @FXML
    private TableView<Preview.Row> table;

    @FXML
    private Label rowProblem;

    @FXML
    private Label summary;

    @FXML
    private VBox footer;

    @FXML
    private Label error;

    @FXML
    private Button more;

    @FXML
    private Label limit;

    @FXML
    private Button skip;

    @FXML
    private Button dryRun;

    @FXML
    private Button start;

    public PreviewController(ScreenContext desk) {
        this.desk = desk;
        this.model = new PreviewViewModel(desk);
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> isRead = model.preview().map(any -> true).orElse(false);
        StringExpression failure = model.previewing().error();
        heading.textProperty()
                .bind(isRead.flatMap(read -> failure.map(
                        why -> desk.text(read || why.isEmpty() ? "preview.heading" : "preview.unreadable"))));
        about.textProperty().bind(model.about());
        Bind.shown(body, isRead);
        Bind.shown(unread, isRead.map(read -> !read));
        Bind.shown(unreadable, failure.isNotEmpty());
        unreadReason.textProperty().bind(failure.map(why -> why.isEmpty() ? desk.text("preview.reading") : why));
        Bind.line(readError, failure);
        bindDetails(isRead);
        bindQuestions();
        isRead.subscribe((before, read) -> (read ? table : unread).requestFocus());
        bindRows();
        bindFooter(isRead.flatMap(read -> read ? model.isNew() : null));
    }

    private void bindDetails(ObservableValue<Boolean> isRead) {
        Parent dialect = desk.load(new DialectController(desk.texts(), model));
        body.getChildren().addAll(0, List.of(dialect, desk.load(new TablesController(desk.texts(), model))));
        Bind.shown(details, isRead);
        Bind.shown(dialect, details.selectedProperty());
        model.preview()
                .subscribe((before, now) ->
                        details.setSelected(now != null && (details.isSelected() || DialectController.isInDoubt(now))));
    }

    private void bindQuestions() {
        model.queries()
                .subscribe(all -> questions
                        .getChildren()
                        .setAll(all.stream().map(PreviewController::question).toList()));
        Bind.shown(banner, Bindings.isNotEmpty(questions.getChildren()));
        // As high as its questions, but the table keeps most of the room.
        banner.prefHeightProperty()
                .bind(Bindings.min(
                        questions.heightProperty().add(2), body.heightProperty().multiply(MOST_FOR_QUESTIONS)));
    }

    private static Node question(Queries.Query query) {
        FlowPane answers = new FlowPane(8, 6);
        query.answers().forEach(answer -> answers.getChildren().add(answer.button("small")));
        return query.answers().isEmpty() ? new Prose(query.text()) : new VBox(6, new Prose(query.text()), answers);
    }

    private void bindRows() {
        PreviewTable rows = new PreviewTable(desk.texts(), model, table);
        Runnable showRows = () -> Optional.ofNullable(model.shownTable().getValue())
                .ifPresent(shown -> rows.show(shown, model.columnsOf(shown)));
        model.shownTable().subscribe(any -> showRows.run());
        model.columns().subscribe(any -> showRows.run());

        ObservableValue<PreviewSummary> words =
                model.shownTable().map(shown -> new PreviewSummary(shown, desk.texts()));
        Bind.line(summary, words.map(PreviewSummary::reading));
        Bind.line(notices, words.map(PreviewSummary::notices));
        ObservableValue<Preview.Row> selected = table.getSelectionModel().selectedItemProperty();
        Bind.line(
                rowProblem,
                words.flatMap(
                        shown -> Bindings.createStringBinding(() -> shown.trouble(selected.getValue()), selected)));
    }

    private void bindFooter(ObservableValue<Boolean> hasOptions) {
        Parent options = desk.load(new OptionsController(desk, model));
        footer.getChildren().add(0, options);
        List.of(options, more, dryRun).forEach(node -> Bind.shown(node, hasOptions));
        Bind.line(
                limit,
                hasOptions
                        .flatMap(has -> has ? model.options().maxChange : null)
                        .map(typed -> typed.isBlank()
                                ? ""
                                : desk.text(
                                        "preview.limit", typed.replace("%", "").strip())));
        Bind.line(error, model.submitting().error());
        skip.textProperty().bind(model.isLast().map(last -> desk.text(last ? "ui.cancel" : "preview.skip")));
        start.textProperty()
                .bind(model.submitting().busy().map(busy -> desk.text(busy ? "preview.copying" : "preview.import")));
        start.disableProperty().bind(model.cannotStart());
        dryRun.disableProperty().bind(start.disableProperty());
        // The table would keep Enter from the default button.
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && table.isFocused()) {
                event.consume();
                start.fire();
            }
        });
        Bind.action(skip, model::skip);
        Bind.action(dryRun, () -> model.start(true));
        Bind.action(start, () -> model.start(false));
        Bind.action(
                more,
                () -> desk.ask(desk.text("ui.options.heading"))
                        .with(desk.load(new MoreOptionsController(desk.texts(), model.options())))
                        .suggest(desk.text("ui.done"), () -> {})
                        .show());
    }
}
