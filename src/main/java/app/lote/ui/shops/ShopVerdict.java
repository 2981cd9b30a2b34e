package app.lote.ui.shops;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Tone;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** What came of asking a shop about itself and its key. */
record ShopVerdict(Tone tone, String text) {
    static ShopVerdict of(String shop, ShopFacts facts, Texts texts) {
        Message whyReadOnly = facts.whyReadOnly();
        String found = texts.get("shop.test.facts", shop, facts.products(), facts.currency()) + " ";
        String key =
                whyReadOnly == null ? texts.get("shop.test.may-write") : texts.get("shop.test.read-only", whyReadOnly);
        String warnings =
                facts.warnings(shop).stream().map(why -> " " + texts.get(why)).collect(Collectors.joining());
        return new ShopVerdict(
                whyReadOnly == null && warnings.isEmpty() ? Tone.GOOD : Tone.DOUBTFUL, found + key + warnings);
    }

    /** Shows that the shop is being asked, why that failed, or else the last verdict, which may be null. */
    static void bind(Label label, AsyncAction asking, ObservableValue<ShopVerdict> last, Texts texts) {
        ObservableValue<ShopVerdict> shown = Bindings.createObjectBinding(
                () -> {
                    if (asking.busy().get()) {
                        return new ShopVerdict(Tone.BUSY, texts.get("shopui.testing"));
                    }
                    return asking.error().get().isEmpty()
                            ? last.getValue()
                            : new ShopVerdict(Tone.BAD, asking.error().get());
                },
                asking.busy(),
                asking.error(),
                last);
        Bind.line(label, shown.map(ShopVerdict::text));
        shown.map(ShopVerdict::tone).orElse(Tone.QUIET).subscribe(tone -> tone.applyTo(label));
    }
}
