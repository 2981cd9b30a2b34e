package app.lote.ui.report;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.held.HeldController;
import app.lote.ui.jobs.JobCardController;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.ties.UnmatchedController;
import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

public final class ReportController {
    private final ScreenContext context;
    private final ReportViewModel model;
    private @Nullable Parent review;
    private @Nullable Parent unmatched;

    @FXML
    private Button back;

    @FXML
    private Label headline;

    @FXML
    private Label origin;

    @FXML
    private StackPane card;

    @FXML
    private Label error;

    @FXML
    private ListView<Section> sections;

    @FXML
    private StackPane part;

    @FXML
    private Label note;

    @FXML
    private HBox followUps;

    public ReportController(ScreenContext context, long jobId) {
        this.context = context;
        this.model = new ReportViewModel(context, jobId);
    }

    @FXML
    void initialize() {
        ObservableValue<JobWording> wording = model.job().map(job -> new JobWording(job, context));
        headline.textProperty().bind(wording.map(JobWording::summary));
        origin.textProperty().bind(wording.map(JobWording::origin));
        Bind.action(back, context.navigator()::back);
        Bind.line(error, model.error());
        Bind.shown(card, model.job().map(job -> job.state() != JobState.SUCCEEDED || job.isUndone()));
        model.job()
                .map(JobStatus::id)
                .subscribe((before, id) -> card.getChildren().setAll(JobCardController.inReport(context, model.job())));
        bindParts();
        bindSections();
        bindFollowUps(model.job().map(job -> new FollowUps(context, job)));
    }

    private void bindParts() {
        Parent rows = context.load(new RowsController(context, model));
        Parent timeline = context.load(new TimelineController(context.texts(), model.details()));
        part.getChildren().addAll(rows, timeline);
        Bind.shown(
                rows,
                model.isReviewing()
                        .flatMap(reviewing -> model.section().map(section -> !reviewing && section.listsRows())));
        model.isReviewing().subscribe((before, reviewing) -> {
            if (reviewing && review == null) {
                review = context.load(new HeldController(context, model.job()));
                Bind.shown(review, model.isReviewing());
                part.getChildren().add(review);
            }
        });
        Bind.shown(timeline, model.section().map(section -> section == Section.TIMELINE));
        timeline.opacityProperty().bind(model.isLoading().map(loading -> loading ? 0.5 : 1));
        model.section().subscribe((before, section) -> {
            SupplierListState list = model.details().getValue().list();
            if (section == Section.UNMATCHED && list != null && unmatched == null) {
                ObservableValue<Boolean> shown = model.section().map(now -> now == Section.UNMATCHED);
                unmatched = context.load(new UnmatchedController(context.within(shown), list.supplier()));
                Bind.shown(unmatched, shown);
                part.getChildren().add(unmatched);
                unmatched.applyCss();
                if (before
                        == Section.TIMELINE) { // the report has opened here, and nobody is arrowing through its parts
                    Bind.focusFirstIn(unmatched);
                }
            }
        });
    }

    private void bindSections() {
        sections.setOnMouseClicked(event -> {
            if (unmatched != null) {
                Bind.focusFirstIn(unmatched); // its keys work only there
            }
        });
        sections.setCellFactory(list -> new SectionCell(context.texts(), model));
        model.details().subscribe((before, now) -> sections.refresh());
        model.sections().subscribe(offered -> {
            sections.getItems().setAll(offered);
            sections.getSelectionModel().select(model.section().getValue());
        });
        model.section().subscribe(section -> sections.getSelectionModel().select(section));
        sections.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null && chosen.isHeading()) {
                Platform.runLater(() -> passOver(chosen, before));
            } else if (chosen != null && chosen != model.section().getValue()) {
                model.show(chosen);
            }
        });
    }

    /** The arrow keys stop at no heading. */
    private void passOver(Section heading, @Nullable Section from) {
        int at = sections.getItems().indexOf(heading);
        boolean upwards = at > 0 && sections.getItems().indexOf(from) > at;
        sections.getSelectionModel().select(upwards ? at - 1 : at + 1);
    }

    private void bindFollowUps(ObservableValue<FollowUps> offered) {
        Bind.line(note, offered.map(FollowUps::note));
        offered.subscribe((before, now) -> {
            followUps
                    .getChildren()
                    .setAll(now.forSavedRows().stream()
                            .map(LabelledAction::button)
                            .toList());
            boolean doubted = now.job().job().spec().doubt() != null;
            now.apply()
                    .map(action -> doubted ? action.button() : action.button(Styles.ACCENT))
                    .ifPresent(followUps.getChildren()::add);
        });
    }
}
