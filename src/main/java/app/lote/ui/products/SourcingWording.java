package app.lote.ui.products;

import static java.util.Objects.requireNonNull;

import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.rules.OfferWording;
import java.util.Optional;
import java.util.StringJoiner;

/** Where a product is bought, and why its price is what it is, in words. What does not apply is empty. */
record SourcingWording(Sourcing sourcing, Texts texts) {
    /** Why its price and its stock are what they are. */
    String explanation() {
        StringJoiner sentences = new StringJoiner("\n");
        sourcing.explanation().forEach(sentence -> sentences.add(texts.get(sentence)));
        return sentences.toString();
    }

    /** Such as "7.50 USD × 5.40 rate + 10% tax · 12 in stock". The best offer's steps are in the explanation. */
    String of(Offer offer) {
        OfferWording wording = new OfferWording(offer, texts);
        StringJoiner parts = new StringJoiner(" · ");
        if (offer.cost() != null) {
            boolean explained = sourcing.workedLine() != null
                    && requireNonNull(sourcing.best()).offer().equals(offer);
            parts.add(
                    explained
                            ? wording.cost()
                            : texts.get(offer.costInSteps(
                                    sourcing.product().product().currency())));
        }
        if (offer.withdrawn() || (offer.isSoldOut() && offer.givesItsCount())) {
            parts.add(texts.get(whyUnavailable(offer)));
        } else if (offer.stock() != null) {
            parts.add(
                    offer.givesItsCount()
                            ? texts.get("supplierui.offer.stock", wording.stock())
                            : texts.get(
                                    "supplierui.offer.stock-gives",
                                    wording.stock(),
                                    requireNonNull(offer.available())));
        }
        Optional.ofNullable(offer.terms().rrp())
                .ifPresent(rrp -> parts.add(texts.get("supplierui.offer.rrp", rrp.message())));
        Optional.ofNullable(offer.terms().minPrice())
                .ifPresent(least -> parts.add(texts.get("supplierui.offer.min-price", least.message())));
        return parts.add(texts.get("supplierui.offer.code", UserText.oneLine(offer.code())))
                .toString();
    }

    private static String whyUnavailable(Offer offer) {
        if (offer.supplier().rules().standing() == SupplierRules.Standing.PAUSED) {
            return "supplierui.offer.paused";
        }
        return offer.withdrawn() ? "supplier.withdrawn" : "supplierui.offer.sold-out";
    }
}
