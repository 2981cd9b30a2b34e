package app.lote.ui.origins;

import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailForm;
import app.lote.service.origin.MailAccounts;
import app.lote.ui.kit.controls.ActionHeading;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The mailboxes' panel of Settings. */
public final class MailboxesController {
    private final ScreenContext context;
    private final MailAccounts accounts;

    @FXML
    private VBox mailboxes;

    @FXML
    private Button connectMailbox;

    private record Used(MailAccount account, List<String> suppliers) {}

    public MailboxesController(ScreenContext context) {
        this.context = context;
        this.accounts = context.lote().origins().mailboxes();
    }

    @FXML
    void initialize() {
        Bind.action(connectMailbox, () -> MailboxFormController.open(context, null, this::reload));
        Bind.shown(mailboxes, Bindings.isNotEmpty(mailboxes.getChildren()));
        context.whenShown(this::reload);
    }

    private void reload() {
        context.request(
                () -> accounts.all().stream()
                        .map(account -> new Used(account, accounts.usersOf(account)))
                        .toList(),
                all -> mailboxes
                        .getChildren()
                        .setAll(all.stream().map(this::line).toList()));
    }

    private Node line(Used used) {
        MailAccount account = used.account();
        TestPane pane = new TestPane(context);
        Consumer<@Nullable String> test = trust -> pane.run(
                () -> new MailForm(
                        account.address(), null, null, null, null, new LoginChoices(null, null, null, trust)),
                form -> accounts.add(form, System.getenv()).result());
        List<LabelledAction> actions = List.of(
                new LabelledAction(context.text("shopui.test"), () -> test.accept(null)),
                new LabelledAction(
                        context.text("ui.edit"), () -> MailboxFormController.open(context, account, this::reload)),
                new LabelledAction(context.text("origin.ui.remove"), () -> askToRemove(account)));
        String use = used.suppliers().isEmpty()
                ? context.text("origin.ui.unused", account.server())
                : context.text("origin.ui.used", account.server(), String.join(", ", used.suppliers()));
        return new VBox(
                8,
                new VBox(2, ActionHeading.of(account.address(), actions, context.texts()), new Prose(use, "hint")),
                pane.view(test));
    }

    private void askToRemove(MailAccount account) {
        context.confirm(
                "origin.ui.remove",
                account.address(),
                () -> context.request(() -> accounts.remove(account.address()), this::reload));
    }
}
