package app.lote.ui.rules;

import app.lote.model.importing.ListPlan;
import app.lote.model.importing.ListSource;
import app.lote.model.supplier.ListForecast;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The preview's second step: a supplier's rules beside what they make of real rows. */
public final class ListRulesController {
    private final ScreenContext context;
    private final ListRulesViewModel model;
    private final SupplierForm form;
    private final ObjectProperty<ListSource.Answers> answers;
    private final ObservableValue<Boolean> stale;

    @FXML
    private Node summary;

    @FXML
    private Label rulesInWords;

    @FXML
    private Button changeRules;

    @FXML
    private Node panel;

    @FXML
    private TextField supplierName;

    @FXML
    private VBox rules;

    @FXML
    private ComboBox<Boolean> partial;

    @FXML
    private Button setCurrency;

    @FXML
    private Button moreRules;

    @FXML
    private Label counts;

    @FXML
    private Label fault;

    @FXML
    private TableView<ForecastLine> samples;

    @FXML
    private Label working;

    @FXML
    private Label remarks;

    @FXML
    private Label advice;

    /** {@code stale} is true while the dry run is behind what was typed. */
    public ListRulesController(
            ScreenContext context,
            ListRulesViewModel model,
            ObjectProperty<ListSource.Answers> answers,
            ObservableValue<Boolean> stale) {
        this.answers = answers;
        this.stale = stale;
        this.context = context;
        this.model = model;
        this.form = model.form();
    }

    @FXML
    void initialize() {
        BooleanProperty editing = new SimpleBooleanProperty(form.isNew());
        model.fault().subscribe(why -> editing.set(editing.get() || !why.isEmpty()));
        Bind.shown(panel, editing);
        Bind.shown(summary, editing.not());
        rulesInWords.textProperty().bind(model.rules());
        Bind.action(changeRules, () -> {
            editing.set(true);
            panel.applyCss();
            panel.lookup("#markup").requestFocus();
        });
        bindRules();
        bindAnswers();
        Bind.shown(setCurrency, model.forecast().map(ListForecast::asksCurrency));
        Bind.action(
                setCurrency,
                () -> new CurrencyDialog(context, form.base().catalog().name()).open());
        Bind.line(counts, model.counts());
        Bind.shown(samples.getPlaceholder(), model.fault().isEmpty());
        Bind.line(fault, model.fault());
        Bind.line(advice, model.advice());
        bindSamples();
    }

    private void bindRules() {
        supplierName.textProperty().bindBidirectional(form.name);
        Bind.shown(supplierName.getParent(), new SimpleBooleanProperty(form.isNew()));
        rules.getChildren().add(context.load(new MainRulesController(context, form, model.forecast())));

        Bind.action(
                moreRules,
                () -> context.ask(context.text("supplierui.more.heading"))
                        .withScrolling(context.load(new MoreRulesController(form)))
                        .suggest(context.text("ui.done"), () -> {})
                        .show());
    }

    /** This is about the file, and no rule of its supplier. */
    private void bindAnswers() {
        ObservableValue<ListPlan> plan = model.forecast().map(ListForecast::plan);

        Bind.choice(
                partial,
                new SimpleObjectProperty<>(List.of(false, true)),
                plan.map(ListPlan::partial),
                part -> answers.set(new ListSource.Answers(part)),
                part -> context.text(part ? "supplierui.list.partial" : "supplierui.list.complete"));
    }

    private void bindSamples() {
        DataTable<ForecastLine> table = new DataTable<>(context.texts(), samples);
        samples.opacityProperty().bind(stale.map(behind -> behind ? 0.6 : 1));
        table.text(
                        "ui.column.product",
                        line -> line.product().length() > line.note().length() ? line.product() : line.note())
                .drawn(line -> withNote(new Label(line.product()), line.note(), line.isHeld(), Pos.CENTER_LEFT));
        table.number("ui.column.cost", ForecastLine::cost);
        table.number("supplierui.forecast.now", ForecastLine::priceNow);
        table.number("ui.column.new-price", ForecastLine::newPrice)
                .drawn(line -> withNote(
                        new Prose(line.newPrice(), Styles.TEXT_BOLD), line.percent(), line.isHeld(), Pos.CENTER_RIGHT));
        table.number("core.field.stock", ForecastLine::stock).shownWhile(form.sellsSuppliersStock());
        model.lines().subscribe(lines -> showSamples(table, lines));
        Bind.line(working, samples.getSelectionModel().selectedItemProperty().map(ForecastLine::working));
        Bind.line(remarks, form.remarks(context));
    }

    /** The offer that was selected stays so, since the user is watching what the rules do to it. */
    private void showSamples(DataTable<ForecastLine> table, List<ForecastLine> lines) {
        ForecastLine selected = samples.getSelectionModel().getSelectedItem();
        table.show(lines);
        Stream.concat(
                        lines.stream()
                                .filter(line -> selected != null && line.code().equals(selected.code())),
                        lines.stream().filter(line -> !line.working().isEmpty()))
                .findFirst()
                .ifPresent(samples.getSelectionModel()::select);
    }

    private static Node withNote(Label value, String text, boolean caution, Pos side) {
        Label note = caution ? Prose.line(text, "hint", "caution") : Prose.line(text, "hint");
        VBox lines = text.isEmpty() ? new VBox(value) : new VBox(value, note);
        lines.setAlignment(side);
        return lines;
    }
}
