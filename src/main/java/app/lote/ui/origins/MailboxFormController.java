package app.lote.ui.origins;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailForm;
import app.lote.model.origin.TestResult;
import app.lote.service.origin.MailAccounts;
import app.lote.text.Message;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The dialog that connects a mailbox, or changes one. */
final class MailboxFormController {
    private final ScreenContext context;
    private final @Nullable MailAccount saved;
    private final Question dialog;
    private final Runnable afterSaving;
    private final TestPane pane;
    private @Nullable String trust;

    @FXML
    private TextField mailAddress;

    @FXML
    private PasswordField mailPassword;

    @FXML
    private TextField mailServer;

    @FXML
    private TextField mailUser;

    @FXML
    private TextField mailFolder;

    @FXML
    private TextField vouchedBy;

    private MailboxFormController(ScreenContext context, @Nullable MailAccount saved, Runnable afterSaving) {
        this.context = context;
        this.saved = saved;
        this.dialog = context.ask(saved == null ? context.text("origin.ui.connect.heading") : saved.address());
        this.afterSaving = afterSaving;
        this.pane = new TestPane(context);
    }

    /** Null for a new one. */
    static void open(ScreenContext context, @Nullable MailAccount saved, Runnable afterSaving) {
        MailboxFormController form = new MailboxFormController(context, saved, afterSaving);
        form.dialog
                .withScrolling(context.load(form))
                .with(form.pane.view(fingerprint -> {
                    form.trust = fingerprint;
                    form.save();
                }))
                .orElse(context.text("ui.cancel"))
                .submit(context.text("origin.ui.test-and-save"), form::save)
                .show();
    }

    @FXML
    void initialize() {
        if (saved != null) {
            mailAddress.setText(saved.address());
            mailAddress.setDisable(true);
            mailAddress.getStyleClass().remove("first");
            mailPassword.setPromptText(
                    saved.secretEnv() == null ? context.text("origin.ui.saved") : "$" + saved.secretEnv());
            mailServer.setText(saved.server());
            mailUser.setText(saved.user());
            mailFolder.setText(requireNonNullElse(saved.folder(), ""));
            vouchedBy.setText(requireNonNullElse(saved.vouchedBy(), ""));
        }
        mailServer.textProperty().subscribe(any -> {
            trust = null;
            pane.clear();
        });
    }

    private void save() {
        pane.run(this::read, form -> {
            MailAccounts.Tested added = context.lote().origins().mailboxes().add(form, System.getenv());
            MailAccount account = added.account();
            if (account != null) {
                context.session().background().reply(() -> close(account, added));
            }
            return added.result();
        });
    }

    private void close(MailAccount account, MailAccounts.Tested added) {
        dialog.close();
        afterSaving.run();
        List<Message> cautions = new ArrayList<>();
        if (added.result().outcome() != TestResult.Outcome.GOOD) {
            cautions.addAll(added.result().lines());
        }
        if (!added.passwordLasts()) {
            cautions.add(Message.of("origin.mail.no-keychain", account.address()));
        }
        if (!cautions.isEmpty()) {
            context.ask(context.text("origin.mail.saved", account.address()))
                    .saying(cautions.stream().map(context.texts()::get).collect(Collectors.joining("\n\n")))
                    .orElse(context.text("ui.close"))
                    .show();
        }
    }

    private MailForm read() {
        String password = mailPassword.getText();
        return new MailForm(
                mailAddress.getText(),
                TypedValues.orNull(mailServer.getText()),
                TypedValues.orNull(mailUser.getText()),
                mailFolder.getText().strip(),
                TypedValues.orNull(vouchedBy.getText()),
                new LoginChoices(password.isBlank() ? null : password, null, null, trust));
    }
}
