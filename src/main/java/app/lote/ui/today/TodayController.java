package app.lote.ui.today;

import app.lote.model.job.JobQuery;
import app.lote.service.job.JobHistory;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

public final class TodayController {
    private final ScreenContext context;
    private final TodayViewModel model;
    private final CardList cards;

    @FXML
    private ScrollPane root;

    @FXML
    private VBox page;

    @FXML
    private Node demo;

    @FXML
    private Button leaveDemo;

    @FXML
    private Button removeDemo;

    @FXML
    private Node head;

    @FXML
    private FontIcon icon;

    @FXML
    private Label verdict;

    @FXML
    private FlowPane week;

    @FXML
    private Button choose;

    public TodayController(ScreenContext context) {
        this.context = context;
        this.model = new TodayViewModel(context);
        this.cards = new CardList(context);
    }

    @FXML
    void initialize() {
        Node steps = context.load(new FirstStepsController(context));
        Bind.shown(steps, model.isStarting());
        page.getChildren().addAll(steps, cards.view());
        bindDemo();
        ObservableValue<Verdict> standing = model.verdict();
        Bind.shown(head, model.isStarting().map(starting -> !starting));
        standing.subscribe(now -> {
            verdict.setText(now.text());
            icon.setIconCode(now.tone().icon());
            now.tone().applyTo(head);
        });
        model.week().subscribe((before, now) -> showWeek(now));
        Bind.action(choose, new JobCommands(context)::chooseFiles);
        Bind.styled(choose, model.isNewFileNext(), Styles.ACCENT, "first");
        model.newest().subscribe((before, now) -> root.setVvalue(0));
        model.groups().subscribe(cards::show);
    }

    private void bindDemo() {
        Bind.shown(demo, model.inDemo());
        Bind.action(leaveDemo, new SampleCommands(context)::leaveDemo);
        Bind.action(removeDemo, new SampleCommands(context)::removeDemo);
    }

    private void showWeek(JobHistory.Week past) {
        List<Node> parts = new ArrayList<>();
        if (past.lists() > 0) {
            parts.add(link(JobQuery.Kind.LISTS, context.text("today.week.lists", past.lists())));
        }
        if (past.sheets() > 0) {
            parts.add(link(JobQuery.Kind.SHEETS, context.text("today.week.sheets", past.sheets())));
        }
        if (past.publishes() > 0) {
            parts.add(link(
                    JobQuery.Kind.PUBLISHES,
                    context.text("today.week.publishes", past.publishes(), past.productsSent())));
        }
        parts.add(0, new Prose(context.text(parts.isEmpty() ? "today.week.quiet" : "today.week"), Styles.TEXT_MUTED));
        week.getChildren().setAll(parts);
    }

    private Node link(JobQuery.Kind kind, String text) {
        return new LabelledAction(text, () -> context.navigator().go(new Wish.PastWeek(kind))).link();
    }
}
