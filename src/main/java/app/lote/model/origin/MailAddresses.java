package app.lote.model.origin;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Locale;
import java.util.regex.Pattern;

/** E-mail addresses and domains. They are compared in ASCII, so that no letter of another alphabet passes for a Latin one. */
public final class MailAddresses {
    private static final Pattern DOMAIN = Pattern.compile("(?=.{1,253}$)[a-z0-9_-]+(\\.[a-z0-9_-]+)*");
    private static final Pattern LOCAL_PART = Pattern.compile("[a-z0-9.!#$%&'+/=?^_`{|}~-]{1,64}");
    private static final Pattern CAPITALS = Pattern.compile("[A-Z]+");

    private MailAddresses() {}

    /** Unlike {@link String#toLowerCase}, it does not turn the Kelvin sign into a k. */
    public static String lowered(String text) {
        return CAPITALS.matcher(text.strip())
                .replaceAll(letters -> letters.group().toLowerCase(Locale.ROOT));
    }

    static String require(String typed) {
        String address = lowered(typed);
        int at = address.lastIndexOf('@');
        if (at < 0 || !LOCAL_PART.matcher(address.substring(0, at)).matches() || !isDomain(domainOf(address))) {
            throw Failure.of(Reason.INVALID, "origin.mail.bad-address");
        }
        return address;
    }

    static String domainOf(String address) {
        return address.substring(address.lastIndexOf('@') + 1);
    }

    static boolean isDomain(String text) {
        return DOMAIN.matcher(text).matches();
    }

    static boolean isWithin(String domain, String parent) {
        return domain.equals(parent) || domain.endsWith("." + parent);
    }
}
