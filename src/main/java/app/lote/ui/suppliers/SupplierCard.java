package app.lote.ui.suppliers;

import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.CostTally;
import app.lote.model.cost.CostWording;
import app.lote.model.cost.OfferMove;
import app.lote.model.supplier.OfferState;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.ActionHeading;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.rules.SupplierWording;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One supplier in the overview. Each of its figures leads to its rows. */
record SupplierCard(SupplierFacts facts) {
    Node view() {
        ScreenContext context = facts.context();
        Supplier supplier = facts.supplier();
        Hyperlink name = new LabelledAction(supplier.name(), () -> open(PageSection.first())).link();
        name.getStyleClass().add(Styles.TITLE_4);
        HBox title = new HBox(name);
        title.setAlignment(Pos.CENTER_LEFT);
        VBox card = new VBox(ActionHeading.of(title, supplier.name(), facts.actions(), context.texts()));
        card.getStyleClass().addAll("panel", "supplier-card");
        card.getChildren().addAll(facts.troubles());
        GridPane figures = new GridPane(18, 0);
        addColumn(figures, "costs.card.list", 23, lastList());
        addColumn(figures, "costs.card.moved", 49, moved());
        addColumn(figures, "costs.card.offers", 28, offers());
        card.getChildren().add(figures);
        SupplierWording wording = new SupplierWording(supplier, context.texts());
        String catalog = supplier.catalog().name();
        String elsewhere = catalog.equals(context.navigator().catalog().get())
                ? ""
                : context.text("supplierui.summary.catalog", context.catalogName(catalog));
        card.getChildren()
                .add(new Prose(
                        Stream.of(wording.rules(), wording.lists(), elsewhere)
                                .filter(line -> !line.isEmpty())
                                .collect(Collectors.joining("\n")),
                        "hint"));
        return card;
    }

    private List<Node> lastList() {
        String next = facts.nextList();
        return next.isEmpty()
                ? List.of(facts.lastList())
                : List.of(facts.lastList(), Prose.line(next, Styles.TEXT_MUTED));
    }

    private List<Node> moved() {
        CostWording wording = new CostWording(facts.context().texts());
        CostTally moved = facts.summary().moved();
        if (facts.summary().firstList() || moved.isEmpty()) {
            return List.of(Prose.line(
                    facts.context().text(facts.summary().firstList() ? "costs.card.too-early" : "costs.nothing"),
                    Styles.TEXT_MUTED));
        }
        List<Node> parts = new ArrayList<>();
        for (OfferMove.Kind kind : OfferMove.Kind.values()) {
            if (moved.count(kind) > 0) {
                parts.add(facts.link(
                        wording.count(moved, kind), () -> open(new PageSection.Moves(CostPeriod.LAST_LIST, kind))));
            }
        }
        if (moved.percent().signum() != 0) {
            parts.add(Prose.line(wording.average(moved), Styles.TEXT_MUTED));
        }
        return parts;
    }

    private List<Node> offers() {
        return Stream.of(OfferState.TIED, OfferState.UNMATCHED)
                .filter(state -> state == OfferState.TIED || facts.summary().count(state) > 0)
                .<Node>map(state -> facts.link(
                        facts.context()
                                .text(
                                        "costs.card." + state.key(),
                                        facts.summary().count(state)),
                        () -> open(new PageSection.Offers(state))))
                .toList();
    }

    /** Its caption may name how many offers the supplier lists. */
    private void addColumn(GridPane grid, String caption, int percentWidth, List<Node> parts) {
        FlowPane figures = new FlowPane(12, 2, parts.toArray(Node[]::new));
        figures.setMinWidth(0);
        ColumnConstraints width = new ColumnConstraints();
        width.setPercentWidth(percentWidth);
        grid.addColumn(
                grid.getColumnCount(),
                new Prose(facts.context().text(caption, facts.summary().listed()), "caption"),
                figures);
        grid.getColumnConstraints().add(width);
    }

    private void open(PageSection section) {
        facts.place().showPage(facts.supplier().id(), section);
    }
}
