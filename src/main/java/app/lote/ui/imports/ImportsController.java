package app.lote.ui.imports;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.Place;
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

public final class ImportsController {
    private final ScreenContext desk;
    private final ImportsViewModel model;
    private final ImportCommands commands;
    private final Map<Group, Label> headings = new EnumMap<>(Group.class);
    private final Map<ImportCardViewModel, Node> cards = new HashMap<>();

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
    private Node undeliveredBanner;

    @FXML
    private Label undelivered;

    @FXML
    private Button seeUndelivered;

    @FXML
    private VBox list;

    public ImportsController(ScreenContext desk) {
        this.desk = desk;
        this.model = new ImportsViewModel(desk);
        this.commands = new ImportCommands(desk);
    }

    @FXML
    void initialize() {
        Bind.shown(welcome, model.isNewcomer());
        Bind.shown(dropZone, model.isNewcomer().map(newcomer -> !newcomer));
        List.of(choose, chooseFirst).forEach(button -> Bind.action(button, commands::chooseFiles));
        List.of(sample, sampleFirst).forEach(button -> Bind.action(button, commands::trySample));
        undelivered.textProperty().bind(model.undelivered());
        Bind.shown(undeliveredBanner, undelivered.textProperty().isNotEmpty());
        Bind.action(seeUndelivered, () -> desk.navigator().go(Place.Screen.SETTINGS));
        model.isWaitedFor()
                .subscribe(waited -> choose.getStyleClass()
                        .setAll(waited ? List.of("button") : List.of("button", Styles.ACCENT, "first")));
        model.newest().subscribe((before, now) -> root.setVvalue(0));
        model.groups().subscribe(this::show);
    }

    private void show(List<ImportsViewModel.Cards> groups) {
        List<Node> nodes = new ArrayList<>();
        for (ImportsViewModel.Cards group : groups) {
            if (!group.cards().isEmpty() || group.hasMore()) {
                nodes.add(headings.computeIfAbsent(group.group(), this::heading));
            }
            group.cards().forEach(card -> nodes.add(cards.computeIfAbsent(card, this::load)));
            if (group.hasMore()) {
                nodes.add(new LabelledAction(desk.text("ui.imports.more"), model::showMore)
                        .button(Styles.FLAT, Styles.ACCENT));
            }
        }
        cards.values().retainAll(nodes);
        Bind.children(list, nodes);
    }

    private Label heading(Group group) {
        Label heading = new Label(desk.text("ui.group." + group.key()));
        heading.getStyleClass().add("group-heading");
        return heading;
    }

    private Node load(ImportCardViewModel card) {
        return desk.load(new ImportCardController(desk, card, false));
    }
}
