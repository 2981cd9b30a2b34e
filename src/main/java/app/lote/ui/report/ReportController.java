package app.lote.ui.report;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.imports.ImportCardController;
import app.lote.ui.imports.ImportWording;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

public final class ReportController {
    private final ScreenContext desk;
    private final ReportViewModel model;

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
    private Node footer;

    @FXML
    private Label note;

    @FXML
    private HBox followUps;

    public ReportController(ScreenContext desk, long importId) {
        this.desk = desk;
        this.model = new ReportViewModel(desk, importId);
    }

    @FXML
    void initialize() {
        ObservableValue<ImportWording> wording = model.job().map(job -> new ImportWording(job, desk.texts()));
        headline.textProperty().bind(wording.map(ImportWording::headline));
        origin.textProperty().bind(wording.map(ImportWording::origin));
        Bind.action(back, () -> desk.navigator().go(Place.Screen.IMPORTS));
        Bind.line(error, model.error());
        Bind.shown(card, model.job().map(job -> job.state() != JobState.SUCCEEDED || job.isUndone()));
        model.job()
                .map(JobStatus::id)
                .subscribe((before, id) -> card.getChildren().setAll(ImportCardController.inReport(desk, model.job())));
        bindSections();
        bindFollowUps(model.job().map(job -> new FollowUps(desk, job)));
    }

    private void bindSections() {
        Parent rows = desk.load(new RowsController(desk, model));
        Parent timeline = desk.load(new TimelineController(desk.texts(), model.story()));
        part.getChildren().addAll(rows, timeline);
        Bind.shown(rows, model.section().map(section -> section != Section.TIMELINE));
        Bind.shown(timeline, model.section().map(section -> section == Section.TIMELINE));
        timeline.opacityProperty().bind(model.isSorting().map(sorting -> sorting ? 0.5 : 1));
        sections.setCellFactory(list -> new SectionCell(desk.texts(), model.report()));
        model.sections().subscribe(offered -> {
            sections.getItems().setAll(offered);
            sections.getSelectionModel().select(model.section().getValue());
        });
        model.section().subscribe(section -> sections.getSelectionModel().select(section));
        sections.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null && chosen != model.section().getValue()) {
                model.show(chosen);
            }
        });
    }

    private void bindFollowUps(ObservableValue<FollowUps> offered) {
        note.textProperty().bind(offered.map(FollowUps::note).orElse(""));
        Bind.shown(footer, note.textProperty().isNotEmpty().or(Bindings.isNotEmpty(followUps.getChildren())));
        offered.subscribe((before, now) -> {
            followUps
                    .getChildren()
                    .setAll(now.forSavedRows().stream()
                            .map(LabelledAction::button)
                            .toList());
            now.importForReal().ifPresent(action -> followUps.getChildren().add(action.button(Styles.ACCENT)));
        });
    }
}
