package app.lote.ui.shops;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** What came of asking a shop about itself and its key. */
final class ShopVerdict {
    private ShopVerdict() {}

    static Verdict of(String shop, ShopFacts facts, Texts texts) {
        Message whyReadOnly = facts.whyReadOnly();
        String found = texts.get("shop.test.facts", shop, facts.products(), facts.currency()) + " ";
        String key =
                whyReadOnly == null ? texts.get("shop.test.may-write") : texts.get("shop.test.read-only", whyReadOnly);
        String warnings =
                facts.warnings(shop).stream().map(why -> " " + texts.get(why)).collect(Collectors.joining());
        return new Verdict(
                whyReadOnly == null && warnings.isEmpty() ? Tone.GOOD : Tone.DOUBTFUL, found + key + warnings);
    }

    /** Shows that the shop is being asked, why that failed, or else the last verdict, which may be null. */
    static void bind(Label label, AsyncAction asking, ObservableValue<Verdict> last, Texts texts) {
        Verdict.bind(label, Verdict.ofTest(asking, texts.get("shopui.testing"), last));
    }
}
