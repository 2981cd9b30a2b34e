package app.lote.ui.origins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailFilter;
import app.lote.model.origin.ServerLogin;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.kit.controls.TypedValues;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Where a list comes from, as it is being edited. A saved link or password is never shown, so an empty box leaves it. */
public final class OriginForm {
    final ObjectProperty<Kind> kind = new SimpleObjectProperty<>();

    /** 0 for only when asked. */
    final ObjectProperty<Integer> hours = new SimpleObjectProperty<>();

    final StringProperty link = new SimpleStringProperty("");
    final StringProperty address = new SimpleStringProperty("");
    final StringProperty user = new SimpleStringProperty("");
    final StringProperty password = new SimpleStringProperty("");
    final BooleanProperty unencrypted = new SimpleBooleanProperty();

    /** The fingerprint that the user has accepted for the typed address; empty for none. */
    final StringProperty trust = new SimpleStringProperty("");

    final StringProperty mailbox = new SimpleStringProperty("");
    final StringProperty sender = new SimpleStringProperty("");
    final StringProperty subject = new SimpleStringProperty("");
    final StringProperty file = new SimpleStringProperty("");

    final SupplierList list;
    final Kind savedKind;
    private final List<Object> untouched;

    enum Kind implements Keyed {
        BY_HAND,
        MAIL,
        LINK,
        SERVER
    }

    public OriginForm(SupplierList list) {
        this.list = list;
        Origin origin = list.origin();
        if (origin instanceof Origin.Mailbox mail) {
            savedKind = Kind.MAIL;
            mailbox.set(mail.filter().mailbox());
            sender.set(mail.filter().sender());
            subject.set(mail.filter().subject());
            file.set(mail.filter().file());
        } else {
            savedKind = origin == null ? Kind.BY_HAND : origin instanceof Origin.WebLink ? Kind.LINK : Kind.SERVER;
        }
        kind.set(savedKind);
        hours.set(origin == null ? 0 : requireNonNullElse(origin.everyHours(), 0));
        unencrypted.set(savedLogin().unencrypted());
        untouched = values();
        address.subscribe(any -> trust.set(""));
        // Whoever gives a list an origin wants it to come by itself.
        kind.subscribe((before, now) -> {
            if (savedKind == Kind.BY_HAND) {
                hours.set(now == Kind.BY_HAND ? 0 : now == Kind.MAIL ? 1 : 24);
            }
        });
    }

    public boolean isEdited() {
        return !values().equals(untouched);
    }

    /** Refuses what is missing or does not fit. */
    public SupplierEdit.ListEdit read(boolean partial) {
        Integer every = hours.get() == 0 || kind.get() == Kind.BY_HAND ? null : hours.get();
        return switch (kind.get()) {
            case BY_HAND ->
                new SupplierEdit.ListEdit(list.number(), partial, savedKind == Kind.BY_HAND ? null : "", null);
            case LINK ->
                new SupplierEdit.ListEdit(list.number(), partial, required(link.get(), "origin.ui.needs-link"), every);
            case SERVER -> new SupplierEdit.ListEdit(list.number(), partial, serverLink(), every, null, login());
            case MAIL ->
                new SupplierEdit.ListEdit(list.number(), partial, null, every, changedFilter(), LoginChoices.NONE);
        };
    }

    List<ObservableValue<?>> boxes() {
        return List.of(kind, hours, link, address, user, password, unencrypted, trust, mailbox, sender, subject, file);
    }

    private List<Object> values() {
        return boxes().stream().<Object>map(ObservableValue::getValue).toList();
    }

    private @Nullable String required(String typed, String refusal) {
        if (typed.isBlank() && kind.get() != savedKind) {
            throw Failure.of(Reason.INVALID, refusal);
        }
        return TypedValues.orNull(typed);
    }

    /** With the typed user in it. An address with no protocol is taken for SFTP, which is the safest. */
    private @Nullable String serverLink() {
        String typed = required(address.get(), "origin.ui.needs-address");
        if (typed == null) {
            Failure.refuseIf(Optional.of(Message.of("origin.ui.needs-address"))
                    .filter(any -> !user.get().isBlank()));
            return null;
        }
        String whole = typed.contains("://") ? typed : "sftp://" + typed;
        String name = URLEncoder.encode(user.get().strip(), UTF_8).replace("+", "%20");
        return name.isEmpty() ? whole : whole.replaceFirst("://(?:[^/]*@)?", "://" + name + "@");
    }

    /** Leave to go unencrypted is always stated with a new address, since it does not follow the list there. */
    private LoginChoices login() {
        boolean stated =
                !address.get().isBlank() || unencrypted.get() != savedLogin().unencrypted();
        return new LoginChoices(
                password.get().isEmpty() ? null : password.get(),
                null,
                stated ? unencrypted.get() : null,
                TypedValues.orNull(trust.get()));
    }

    private @Nullable MailFilter changedFilter() {
        if (sender.get().isBlank()) {
            throw Failure.of(Reason.INVALID, "origin.ui.needs-sender");
        }
        MailFilter typed = MailFilter.typed(mailbox.get(), sender.get(), subject.get(), file.get());
        return list.origin() instanceof Origin.Mailbox mail && mail.filter().equals(typed) ? null : typed;
    }

    private ServerLogin savedLogin() {
        return list.origin() == null ? ServerLogin.USUAL : list.origin().login();
    }
}
