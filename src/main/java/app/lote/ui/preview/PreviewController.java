package app.lote.ui.preview;

import app.lote.model.sheet.Preview;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.rules.ListRulesController;
import app.lote.ui.rules.ListRulesViewModel;
import app.lote.ui.rules.SupplierForm;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class PreviewController {
    private static final double SHARE_FOR_PAGE = 0.4;

    private final ScreenContext context;
    private final PreviewViewModel model;
    private final OrderViewModel order;
    private final ObjectProperty<ListRulesViewModel> rules = new SimpleObjectProperty<>();

    @FXML
    private Button whose;

    @FXML
    private Button columns;

    @FXML
    private StackPane rulesStep;

    @FXML
    private Node root;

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
    private Label notices;

    @FXML
    private Label readError;

    @FXML
    private HBox sheet;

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
    private Button startAll;

    @FXML
    private Label leftOver;

    @FXML
    private Button start;

    public PreviewController(ScreenContext context) {
        this.context = context;
        this.model = new PreviewViewModel(context);
        this.order = new OrderViewModel(context, model);
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> isRead = model.preview().map(any -> true).orElse(false);
        StringExpression failure = model.previewing().error();
        heading.textProperty()
                .bind(Bindings.createStringBinding(
                        this::heading,
                        model.preview(),
                        failure,
                        model.atRules(),
                        model.owner().form(),
                        model.owner().candidates()));
        about.textProperty().bind(model.previewed().map(file -> file.summary(context)));
        ObservableValue<Boolean> atColumns =
                isRead.flatMap(read -> model.atRules().map(past -> read && !past));
        Bind.shown(body, atColumns);
        Bind.shown(unread, isRead.map(read -> !read));
        Bind.shown(unreadable, failure.isNotEmpty());
        unreadReason.textProperty().bind(failure.map(why -> why.isEmpty() ? context.text("preview.reading") : why));
        Bind.line(readError, failure);
        bindDetails(atColumns);
        body.getChildren()
                .add(
                        body.getChildren().indexOf(sheet),
                        context.load(new QuestionsController(model.questions(), body, table)));
        isRead.subscribe((before, read) -> (read ? table : unread).requestFocus());
        bindRows();
        bindPage();
        bindSupplier(isRead);
        bindOptions(
                isRead.flatMap(read -> model.owner().form().map(any -> false).orElse(read))
                        .flatMap(plain -> plain ? model.isNew() : null));
        bindButtons(isRead);
        bindImportAll();
    }

    private String heading() {
        Supplier supplier = model.owner().supplier();
        if (model.preview().getValue() == null
                && !model.previewing().error().get().isEmpty()) {
            return context.text("preview.unreadable");
        }
        if (supplier == null) {
            return context.text(
                    model.owner().candidates().getValue().isEmpty() ? "preview.heading" : "supplierui.owner.heading");
        }
        return context.text(
                (model.atRules().get() ? "supplierui.step.rules" : "supplierui.step.columns")
                        + (supplier.id() == 0 ? ".new" : ""),
                supplier.name());
    }

    private void bindSupplier(ObservableValue<Boolean> isRead) {
        ObservableValue<SupplierForm> form = model.owner().form();
        whose.textProperty()
                .bind(form.map(any -> context.text("supplierui.owner.change"))
                        .orElse(context.text("supplierui.owner.ask")));
        Bind.shown(
                whose,
                isRead.flatMap(read -> form.map(any -> true).orElse(read))
                        .flatMap(possible -> model.owner().candidates().map(asking -> possible && asking.isEmpty())));
        Bind.styled(whose, form.map(any -> false).orElse(true), Styles.ACCENT, Styles.BUTTON_OUTLINED);
        Bind.action(whose, model.owner()::ask);
        Bind.shown(rulesStep, model.atRules());
        Bind.shown(columns, model.atRules());
        Bind.action(columns, () -> model.atRules().set(false));
        form.subscribe(typed -> {
            rules.set(
                    typed == null
                            ? null
                            : new ListRulesViewModel(
                                    typed,
                                    model.list()
                                            .forecast
                                            .when(form.map(typed::equals).orElse(false))));
            rulesStep
                    .getChildren()
                    .setAll(
                            typed == null
                                    ? List.of()
                                    : List.of(context.load(new ListRulesController(
                                            context, rules.get(), model.list().answers, model.list().stale))));
        });
        model.atRules().subscribe((before, now) -> {
            root.applyCss();
            Bind.focusFirstIn(root);
        });
    }

    private void bindDetails(ObservableValue<Boolean> atColumns) {
        Parent dialect = context.load(new DialectController(context.texts(), model));
        body.getChildren().addAll(0, List.of(dialect, context.load(new TablesController(context.texts(), model))));
        Bind.shown(details, atColumns);
        Bind.shown(dialect, details.selectedProperty());
        model.preview()
                .subscribe((before, now) ->
                        details.setSelected(now != null && (details.isSelected() || DialectController.isInDoubt(now))));
    }

    private void bindRows() {
        PreviewTable rows = new PreviewTable(context.texts(), model, table);
        Runnable showRows = () -> Optional.ofNullable(model.shownTable().getValue())
                .ifPresent(shown -> rows.show(shown, model.columnsOf(shown)));
        model.shownTable().subscribe(any -> showRows.run());
        model.columns().subscribe(any -> showRows.run());

        ObservableValue<PreviewSummary> words =
                model.shownTable().map(shown -> new PreviewSummary(shown, model::labelOf, context.texts()));
        Bind.line(summary, words.map(PreviewSummary::reading));
        Bind.line(notices, words.map(PreviewSummary::notices));
        ObservableValue<Preview.Row> selected = table.getSelectionModel().selectedItemProperty();
        Bind.line(
                rowProblem,
                words.flatMap(
                        shown -> Bindings.createStringBinding(() -> shown.rowProblems(selected.getValue()), selected)));
    }

    private void bindPage() {
        PageViewModel pages = new PageViewModel(context, model);
        Region page = (Region) context.load(new PageController(context.texts(), model, pages));
        page.prefWidthProperty().bind(sheet.widthProperty().multiply(SHARE_FOR_PAGE));
        sheet.getChildren().add(page);
        table.getSelectionModel().selectedItemProperty().subscribe(pages::turnTo);
    }

    private void bindOptions(ObservableValue<Boolean> hasOptions) {
        Parent options = context.load(new OptionsController(context, model));
        footer.getChildren().add(0, options);
        List.of(options, more).forEach(node -> Bind.shown(node, hasOptions));
        Bind.line(
                limit,
                hasOptions
                        .flatMap(has -> has ? model.options().maxChange : null)
                        .map(typed -> typed.isBlank()
                                ? ""
                                : context.text(
                                        "preview.limit", typed.replace("%", "").strip())));
        Bind.action(
                more,
                () -> context.ask(context.text("ui.options.heading"))
                        .with(context.load(new MoreOptionsController(context.texts(), model.options())))
                        .suggest(context.text("ui.done"), () -> {})
                        .show());
    }

    private void bindImportAll() {
        startAll.textProperty()
                .bind(model.previewed().map(file -> context.text("report.import-all", file.others() + 1)));
        Bind.shown(startAll, model.isLast().map(last -> !last));
        startAll.disableProperty()
                .bind(order.submitting().busy().or(model.previewing().busy()));
        Bind.line(leftOver, order.leftByImportAll());
        Bind.action(
                startAll,
                () -> order.startAll(!start.isDisabled()
                        && (rules.get() == null || model.atRules().get())));
    }

    private void bindButtons(ObservableValue<Boolean> isRead) {
        BooleanBinding rulesComeNext =
                Bindings.isNotNull(rules).and(model.atRules().not());
        BooleanExpression busy = order.submitting().busy();
        Bind.line(
                error,
                model.atRules()
                        .flatMap(past -> past
                                ? order.submitting()
                                        .error()
                                        .concat(model.previewing().error())
                                : order.submitting().error()));
        skip.textProperty().bind(model.isLast().map(last -> context.text(last ? "ui.cancel" : "preview.skip")));
        start.textProperty()
                .bind(Bindings.when(rulesComeNext)
                        .then(context.text("supplierui.step.next"))
                        .otherwise(Bindings.when(busy)
                                .then(context.text("preview.copying"))
                                .otherwise(context.text("preview.import"))));
        ObservableValue<Boolean> faulty = rules.flatMap(ListRulesViewModel::fault)
                .map(why -> !why.isEmpty())
                .orElse(false);
        start.disableProperty()
                .bind(order.cannotStart().or(model.atRules().and(BooleanExpression.booleanExpression(faulty))));
        dryRun.disableProperty().bind(start.disableProperty());
        Bind.shown(
                dryRun,
                isRead.flatMap(read -> read ? model.isNew() : null)
                        .flatMap(isNew -> rulesComeNext.map(on -> isNew && !on)));
        // A table would keep Enter from the default button.
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TableView) {
                event.consume();
                start.fire();
            }
        });
        Bind.action(skip, model::skip);
        Bind.action(dryRun, () -> order.start(true));
        Bind.action(start, () -> {
            if (rulesComeNext.get()) {
                model.atRules().set(true);
            } else {
                order.start(false);
            }
        });
    }
}
