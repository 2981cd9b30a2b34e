package app.lote.model.shop;

import app.lote.text.Message;
import java.util.List;

/** The warning with which a pull or a publish ends, if the shop runs or has scheduled sales under their products' cost. */
public final class SaleBelowCost {
    private static final String CODE = "shop.sale-below-cost";

    private SaleBelowCost() {}

    public static Message warning(List<String> skus) {
        return Message.of(CODE, skus.size(), skus.get(0));
    }

    public static boolean isWarning(Message notice) {
        return notice.code().equals(CODE);
    }
}
