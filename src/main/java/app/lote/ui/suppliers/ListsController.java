package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.OfferMove;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.SupplierPages;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Pager;
import app.lote.ui.kit.table.PagerBar;
import app.lote.ui.rules.SupplierWording;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A supplier's rules with one offer worked through them, and every list that it has sent. */
public final class ListsController {
    private final ScreenContext context;
    private final ObservableValue<Supplier> supplier;
    private final Consumer<PageSection> show;
    private final AsyncAction loading;
    private final StringProperty workedLine = new SimpleStringProperty("");

    @FXML
    private Label rules;

    @FXML
    private Label example;

    @FXML
    private Label origins;

    @FXML
    private TableView<SupplierPages.ArrivedList> lists;

    @FXML
    private VBox root;

    private record Reading(Optional<Quotation> example, int lists) {}

    ListsController(ScreenContext context, ObservableValue<Supplier> supplier, Consumer<PageSection> show) {
        this.context = context;
        this.supplier = supplier;
        this.show = show;
        this.loading = context.asyncAction();
    }

    @FXML
    void initialize() {
        Bind.line(rules, supplier.map(now -> new SupplierWording(now, context.texts()).rules()));
        Bind.line(origins, supplier.map(now -> new SupplierWording(now, context.texts()).lists()));
        Bind.line(example, workedLine);
        DataTable<SupplierPages.ArrivedList> table = new DataTable<>(context.texts(), lists);
        table.link(
                        "costs.column.came",
                        list -> context.texts().dateTime(SupplierFacts.cameAt(list.job())),
                        this::showReport)
                .sortedBy(list -> list.job().id());
        table.text("costs.column.file", list -> list.job().file().name());
        table.text("costs.column.outcome", this::outcomeOf)
                .sortedBy(list -> list.job().counts().cursor());
        for (OfferMove.Kind kind : OfferMove.Kind.values()) {
            table.number(
                            "costs.kind." + kind.key(),
                            list -> list.count(kind) == 0 ? "" : context.texts().number(list.count(kind)))
                    .drawn(list -> countLink(list, kind))
                    .sortedBy(list -> list.count(kind))
                    .optional();
        }
        table.percent(
                "costs.column.average",
                list -> list.tally() == null || list.tally().percent().signum() == 0
                        ? null
                        : list.tally().percent());
        table.onOpen(2, this::showReport);
        Pager<SupplierPages.ArrivedList> pager = new Pager<>(context.asyncAction());
        root.getChildren().add(new PagerBar<>(table, pager, list -> list.job().id()).sortable());
        SupplierWatch.follow(context, () -> reload(pager));
        supplier.subscribe((before, now) -> reload(pager));
    }

    private void reload(Pager<SupplierPages.ArrivedList> pager) {
        Supplier asked = supplier.getValue();
        SupplierPages pages = context.lote().suppliers().pages();
        if (pager.page().getValue() == null) {
            pager.show((offset, limit) -> pages.lists(asked, offset, limit));
        } else {
            pager.reload();
        }
        loading.latest(() -> new Reading(pages.example(asked), pages.listCount(asked)), read -> {
            pager.total().set(read.lists());
            workedLine.set(read.example()
                    .map(quoted -> context.text(
                            "costs.example",
                            UserText.oneLine(requireNonNullElse(
                                    quoted.offer().listed().name(),
                                    quoted.offer().code())),
                            quoted.workedLine()))
                    .orElse(""));
        });
    }

    /** In a word or two. Its report has the rest. */
    private String outcomeOf(SupplierPages.ArrivedList list) {
        JobStatus job = list.job();
        if (job.isUndone() || job.isHeldWhole()) {
            return context.text(job.isUndone() ? "costs.outcome.undone" : "costs.outcome.held-whole");
        }
        if (job.state() != JobState.SUCCEEDED) {
            return context.texts().get(job.state().label());
        }
        String rows = context.text("costs.outcome.rows", job.counts().cursor());
        return job.heldWaiting() == 0 ? rows : context.text("costs.outcome.held", rows, job.heldWaiting());
    }

    private @Nullable Node countLink(SupplierPages.ArrivedList list, OfferMove.Kind kind) {
        if (list.count(kind) == 0) {
            return null;
        }
        PageSection rows =
                new PageSection.Moves(new CostPeriod.OneList(list.job().id()), kind);
        Hyperlink link = new LabelledAction(context.texts().number(list.count(kind)), () -> show.accept(rows)).link();
        link.setId(kind.key() + "-" + list.job().id());
        link.setAccessibleText(context.text("costs.count." + kind.key(), list.count(kind)));
        return link;
    }

    private void showReport(SupplierPages.ArrivedList list) {
        context.navigator().showReport(list.job().id());
    }
}
