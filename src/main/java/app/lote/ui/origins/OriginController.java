package app.lote.ui.origins;

import app.lote.model.origin.MailAccount;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The boxes that say where one of a supplier's lists comes from, and the button that tests them. */
public final class OriginController {
    private static final List<Integer> USUAL_HOURS = List.of(0, 1, 3, 6, 12, 24, 168);

    private final ScreenContext context;
    private final Supplier supplier;
    private final OriginForm form;
    private final IntFunction<String> scheduleWording;
    private final ObjectProperty<List<String>> mailboxes = new SimpleObjectProperty<>(List.of());

    @FXML
    private VBox root;

    @FXML
    private ComboBox<OriginForm.Kind> comesBy;

    @FXML
    private ComboBox<Integer> every;

    @FXML
    private PasswordField link;

    @FXML
    private Node serverBoxes;

    @FXML
    private TextField serverAddress;

    @FXML
    private TextField serverUser;

    @FXML
    private PasswordField serverPassword;

    @FXML
    private CheckBox unencrypted;

    @FXML
    private Node mailBoxes;

    @FXML
    private ComboBox<String> mailbox;

    @FXML
    private Button connectMailbox;

    @FXML
    private TextField sender;

    @FXML
    private TextField subject;

    @FXML
    private TextField fileWords;

    @FXML
    private Button testOrigin;

    public OriginController(
            ScreenContext context, Supplier supplier, OriginForm form, IntFunction<String> scheduleWording) {
        this.context = context;
        this.supplier = supplier;
        this.form = form;
        this.scheduleWording = scheduleWording;
    }

    @FXML
    void initialize() {
        Bind.choice(comesBy, OriginForm.Kind.values(), form.kind, context.texts(), "origin.ui.kind.");
        Bind.choice(
                every,
                Stream.concat(USUAL_HOURS.stream(), Stream.of(form.hours.get()))
                        .distinct()
                        .sorted()
                        .toList(),
                form.hours,
                scheduleWording::apply);
        ObservableValue<Boolean> fetched = form.kind.map(kind -> kind != OriginForm.Kind.BY_HAND);
        Bind.shown(every.getParent(), fetched);
        Bind.shown(testOrigin, fetched);
        bindLinks();
        bindMail();
        bindTest();
        root.heightProperty().subscribe((before, now) -> {
            if (before.doubleValue() > 0 && now.doubleValue() > before.doubleValue() && root.isFocusWithin()) {
                Platform.runLater(this::scrollToEnd);
            }
        });
    }

    /** The boxes and a test's result appear at the foot of a long form, where they would be out of sight. */
    private void scrollToEnd() {
        Stream.<Node>iterate(root, Objects::nonNull, Node::getParent)
                .flatMap(node -> node instanceof ScrollPane pane ? Stream.of(pane) : Stream.empty())
                .findFirst()
                .ifPresent(pane -> {
                    Node content = pane.getContent();
                    double end = content.sceneToLocal(root.localToScene(0, root.getHeight() + root.getSpacing()))
                            .getY();
                    double shown = pane.getViewportBounds().getHeight();
                    double hidden = Math.max(1, content.getLayoutBounds().getHeight() - shown);
                    pane.setVvalue(Math.max(pane.getVvalue(), (end - shown) / hidden));
                });
    }

    private void bindLinks() {
        Bind.shown(link.getParent(), form.kind.isEqualTo(OriginForm.Kind.LINK));
        Bind.shown(serverBoxes, form.kind.isEqualTo(OriginForm.Kind.SERVER));
        link.textProperty().bindBidirectional(form.link);
        serverAddress.textProperty().bindBidirectional(form.address);
        serverUser.textProperty().bindBidirectional(form.user);
        serverPassword.textProperty().bindBidirectional(form.password);
        unencrypted.selectedProperty().bindBidirectional(form.unencrypted);
        Origin saved = form.list.origin();
        if (saved instanceof Origin.WebLink) {
            link.setPromptText(context.text("supplierui.link.saved", saved.host()));
        } else if (saved instanceof Origin.FileServer) {
            serverAddress.setPromptText(context.text("origin.ui.address.saved", saved.host()));
            ObservableValue<String> kept =
                    form.address.map(typed -> typed.isBlank() ? context.text("origin.ui.saved") : "");
            serverUser.promptTextProperty().bind(kept);
            serverPassword.promptTextProperty().bind(kept);
        }
        Bind.shown(
                unencrypted,
                form.address.map(typed ->
                        typed.isBlank() ? saved instanceof Origin.FileServer : typed.matches("(?is)\\s*ftp:.*")));
    }

    private void bindMail() {
        Bind.shown(mailBoxes, form.kind.isEqualTo(OriginForm.Kind.MAIL));
        sender.textProperty().bindBidirectional(form.sender);
        subject.textProperty().bindBidirectional(form.subject);
        fileWords.textProperty().bindBidirectional(form.file);
        Bind.choice(mailbox, mailboxes, form.mailbox, form.mailbox::set, address -> address);
        Bind.shown(mailbox, mailboxes.map(all -> !all.isEmpty()));
        Bind.shown(connectMailbox, mailboxes.map(List::isEmpty));
        Bind.action(connectMailbox, () -> MailboxFormController.open(context, null, this::readMailboxes));
        form.kind.subscribe(kind -> {
            if (kind == OriginForm.Kind.MAIL) {
                readMailboxes();
            } else if (form.savedKind != OriginForm.Kind.MAIL) {
                form.mailbox.set("");
            }
        });
    }

    private void readMailboxes() {
        context.request(context.lote().origins().mailboxes()::all, all -> {
            mailboxes.set(all.stream().map(MailAccount::address).toList());
            if (form.mailbox.get().isEmpty() && !all.isEmpty()) {
                form.mailbox.set(all.get(0).address());
            }
        });
    }

    private void bindTest() {
        TestPane pane = new TestPane(context);
        Runnable test = () -> pane.run(
                () -> form.read(form.list.partial()),
                edit -> context.lote().origins().tests().test(supplier, edit, System.getenv()));
        Bind.action(testOrigin, test);
        root.getChildren().add(pane.view(fingerprint -> {
            form.trust.set(fingerprint);
            test.run();
        }));
        form.boxes().stream()
                .filter(box -> !box.equals(form.hours))
                .forEach(box -> box.subscribe((before, now) -> pane.clear()));
    }
}
