package app.lote.service.shop;

import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.text.Message;
import java.util.List;

/**
 * A shop that has just been saved.
 *
 * @param secretLasts false if there is no keychain, and the secret is only kept until Lote ends
 * @param warnings about its secret, or about the one that it had before
 */
public record AddedShop(Shop shop, ShopFacts facts, boolean secretLasts, List<Message> warnings) {}
