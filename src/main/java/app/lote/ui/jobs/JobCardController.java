package app.lote.ui.jobs;

import app.lote.model.job.JobStatus;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.LinkedText;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

public final class JobCardController {
    private final ScreenContext context;
    private final JobCardViewModel model;
    private final boolean inReport;

    /** A binding is held only weakly by what it depends on. */
    private final ObservableValue<String> statusText;

    @FXML
    private VBox root;

    @FXML
    private FontIcon icon;

    @FXML
    private Label name;

    @FXML
    private Label origin;

    @FXML
    private LinkedText status;

    @FXML
    private Label figures;

    @FXML
    private ProgressBar progressBar;

    @FXML
    private HBox actions;

    private JobCardController(ScreenContext context, ObservableValue<JobStatus> job, boolean inReport) {
        this.context = context;
        this.model = new JobCardViewModel(context, job, !inReport);
        this.inReport = inReport;
        this.statusText = model.status();
    }

    public static Parent onToday(ScreenContext context, ObservableValue<JobStatus> job) {
        return context.load(new JobCardController(context, job, false));
    }

    /** A card for the head of a job's own report, which has already named it. */
    public static Parent inReport(ScreenContext context, ObservableValue<JobStatus> job) {
        return context.load(new JobCardController(context, job, true));
    }

    @FXML
    void initialize() {
        List.of(name, origin).forEach(label -> Bind.shown(label, new SimpleBooleanProperty(!inReport)));
        name.textProperty().bind(model.title());
        origin.textProperty().bind(model.origin());
        statusText.subscribe(text -> status.show(text, model.links()));
        Bind.line(figures, model.figures());
        progressBar.progressProperty().bind(model.fractionDone());
        Bind.shown(progressBar, model.hasBar());
        model.wording().map(JobWording::tone).subscribe(tone -> tone.applyTo(root));
        model.wording().map(JobWording::icon).subscribe(icon::setIconCode);
        model.offered()
                .subscribe(offered -> root.pseudoClassStateChanged(PseudoClass.getPseudoClass("offered"), offered));
        model.actions().subscribe(this::showActions);
    }

    private void showActions(List<CardAction> offered) {
        boolean hadFocus = actions.isFocusWithin();
        List<Button> buttons = offered.stream()
                .filter(action -> !(inReport && (action.opensReport() || action == CardAction.UNDO)))
                .map(this::button)
                .toList();
        actions.getChildren().setAll(buttons);
        if (hadFocus && !buttons.isEmpty()) {
            buttons.get(0).requestFocus();
        }
    }

    private Button button(CardAction action) {
        Button button = new LabelledAction(context.text("ui.action." + action.key()), () -> model.perform(action))
                .buttonOn(model.wording().getValue().title(), context.texts());
        if (action.isUrged()) {
            button.getStyleClass().addAll(Styles.ACCENT, "first");
        } else if (action == CardAction.DETAILS) {
            button.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        }
        return button;
    }
}
