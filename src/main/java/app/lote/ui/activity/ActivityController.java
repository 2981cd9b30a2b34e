package app.lote.ui.activity;

import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

public final class ActivityController {
    private final ScreenContext context;
    private final ActivityViewModel model;
    private final JobCommands commands;
    private final Map<CardGroup, Label> headings = new EnumMap<>(CardGroup.class);
    private final Map<JobCardViewModel, Node> cards = new HashMap<>();

    private final Map<NoteCard, Node> notes = new HashMap<>();

    @FXML
    private ScrollPane root;

    @FXML
    private Node welcome;

    @FXML
    private Node dropZone;

    @FXML
    private Button chooseFirst;

    @FXML
    private Button sampleFirst;

    @FXML
    private Button choose;

    @FXML
    private Button sample;

    @FXML
    private Button demoShopFirst;

    @FXML
    private Button demoShop;

    @FXML
    private VBox page;

    @FXML
    private VBox list;

    public ActivityController(ScreenContext context) {
        this.context = context;
        this.model = new ActivityViewModel(context);
        this.commands = new JobCommands(context);
    }

    @FXML
    void initialize() {
        Bind.shown(welcome, model.isNewcomer());
        Bind.shown(dropZone, model.isNewcomer().map(newcomer -> !newcomer));
        List.of(choose, chooseFirst).forEach(button -> Bind.action(button, commands::chooseFiles));
        List.of(sample, sampleFirst).forEach(button -> Bind.action(button, commands::trySample));
        List.of(demoShop, demoShopFirst).forEach(button -> Bind.action(button, commands::tryDemoShop));
        Bind.shown(demoShop, model.lacksRealShop());
        page.getChildren()
                .addAll(
                        0,
                        List.of(
                                ActivityBar.ofUndelivered(context).view(),
                                context.load(new FirstStepsController(context))));
        Bind.styled(choose, model.isNewFileNext(), Styles.ACCENT, "first");
        model.newest().subscribe((before, now) -> root.setVvalue(0));
        model.groups().subscribe(this::show);
    }

    private void show(List<ActivityViewModel.Cards> groups) {
        List<Node> nodes = new ArrayList<>();
        for (ActivityViewModel.Cards group : groups) {
            if (!group.cards().isEmpty() || !group.notes().isEmpty() || group.hasMore()) {
                nodes.add(headings.computeIfAbsent(group.group(), this::heading));
            }
            group.cards().forEach(card -> nodes.add(cards.computeIfAbsent(card, this::load)));
            group.notes().forEach(note -> nodes.add(notes.computeIfAbsent(note, added -> added.view(context))));
            if (group.hasMore()) {
                nodes.add(new LabelledAction(context.text("ui.activity.more"), model::showMore)
                        .button(Styles.FLAT, Styles.ACCENT));
            }
        }
        cards.values().retainAll(nodes);
        notes.values().retainAll(nodes);
        Bind.children(list, nodes);
    }

    private Label heading(CardGroup group) {
        Label heading = new Label(context.text("ui.group." + group.key()));
        heading.getStyleClass().add("group-heading");
        return heading;
    }

    private Node load(JobCardViewModel card) {
        return context.load(new JobCardController(context, card, false));
    }
}
