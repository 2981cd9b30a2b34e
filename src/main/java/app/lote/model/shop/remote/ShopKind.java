package app.lote.model.shop.remote;

import app.lote.support.Keyed;
import app.lote.text.Message;

/** The shop systems that Lote has a connector for. */
public enum ShopKind implements Keyed {
    WOOCOMMERCE,
    SHOPIFY,
    NUVEMSHOP,
    /** Built in: it needs no key and no network. */
    DEMO;

    public boolean needsSecret() {
        return this != DEMO;
    }

    /** Whether its owner can connect it by approving Lote in a browser, with no key to copy. */
    public boolean takesApproval() {
        return this == WOOCOMMERCE;
    }

    public Message title() {
        return text("title");
    }

    /** What to enter as the address. */
    public Message addressHint() {
        return text("address");
    }

    /** What to enter as the secret, in one line. */
    public Message keyHint() {
        return text("key");
    }

    /** How to get a key: numbered steps, one on each line. */
    public Message keySteps() {
        return text("steps");
    }

    private Message text(String part) {
        return Message.of("connector." + key() + "." + part);
    }
}
