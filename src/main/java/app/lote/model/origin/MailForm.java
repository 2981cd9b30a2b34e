package app.lote.model.origin;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** A mailbox as the user has typed it. Null leaves a part as it is saved, or else to what Lote knows of the provider. */
public record MailForm(
        String address,
        @Nullable String server,
        @Nullable String user,
        @Nullable String folder,
        @Nullable String vouchedBy,
        LoginChoices login) {
    public static MailForm of(String address) {
        return new MailForm(address, null, null, null, null, LoginChoices.NONE);
    }

    /** What was saved for another server says nothing about this one. */
    public MailAccount over(@Nullable MailAccount saved) {
        String own = MailAddresses.require(address);
        String at = server != null
                ? MailAddresses.lowered(server)
                : saved != null ? saved.server() : MailProvider.serverFor(MailAddresses.domainOf(own));
        MailAccount base =
                saved != null && saved.server().equals(at) ? saved : new MailAccount(own, at, own, null, null, null);
        MailProvider.refuseMicrosoft(base.host());
        return new MailAccount(
                own,
                at,
                requireNonNullElse(user, base.user()),
                folder == null ? base.folder() : folder.isBlank() ? null : folder,
                vouchedBy != null
                        ? MailAddresses.lowered(vouchedBy)
                        : base.vouchedBy() != null ? base.vouchedBy() : MailProvider.voucherAt(base.host()),
                login.variableOver(base.secretEnv()));
    }
}
