package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessageUnpacker;

/**
 * The offers with {@value #SLOTS} consecutive numbers, as they are stored. A header gives each slot's end, its tie and
 * three flags, so that all offers can be sorted out without being unpacked. The offers follow. For one thread.
 */
final class OfferBlock {
    static final int SLOTS = 64;

    private static final int SLOT_BYTES = 2 * Integer.BYTES + 1;
    private static final int HEADER_BYTES = SLOTS * SLOT_BYTES;

    private static final int WITHDRAWN = 1;
    private static final int HAS_VARIANTS = 2;
    private static final int IGNORED = 4;

    private final long first;
    private final ByteBuffer bytes;
    private final MessageUnpacker unpacker = ValueCodec.newUnpacker();

    private OfferBlock(long first, byte[] bytes) {
        this.first = first;
        this.bytes = ByteBuffer.wrap(bytes);
    }

    /** The entity of the first slot in that offer's block. */
    static long keyOf(long offer) {
        return offer & -SLOTS;
    }

    static OfferBlock empty(long key) {
        return new OfferBlock(key, new byte[HEADER_BYTES]);
    }

    static OfferBlock read(KeyedRow row) {
        OfferBlock block = new OfferBlock(row.getLong(1), requireNonNull(row.getBytes(2)));
        DamagedDataException.unless(block.checksum() == row.getInt(3), "a block of offers");
        return block;
    }

    void write(KeyedRow row) {
        row.setLong(1, first);
        row.setBytes(2, bytes.array());
        row.setInt(3, checksum());
    }

    long entity(int slot) {
        return first + slot;
    }

    boolean has(int slot) {
        return end(slot) > end(slot - 1);
    }

    /** The number of its product, or 0. */
    int tie(int slot) {
        return bytes.getInt(slot * SLOT_BYTES + Integer.BYTES);
    }

    boolean isWithdrawn(int slot) {
        return (flags(slot) & WITHDRAWN) != 0;
    }

    boolean isIgnored(int slot) {
        return (flags(slot) & IGNORED) != 0;
    }

    /** The numbers of its product and of the variants that share it. */
    List<Integer> products(int slot) {
        if ((flags(slot) & HAS_VARIANTS) != 0) {
            return Offer.productsOf(offer(slot).state(true));
        }
        return tie(slot) == 0 ? List.of() : List.of(tie(slot));
    }

    String code(int slot) {
        return unpack(slot, OfferCodec::readCode);
    }

    StoredProduct offer(int slot) {
        return unpack(slot, in -> OfferCodec.read(in, entity(slot)));
    }

    /** With these offers in their slots; where there is none, the slot stays. The packer is only lent, as a buffer. */
    OfferBlock with(@Nullable StoredProduct[] offers, MessageBufferPacker packer) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
        byte[] body = ValueCodec.pack(packer, out -> {
            long start = out.getTotalWrittenBytes();
            for (int slot = 0; slot < SLOTS; slot++) {
                StoredProduct offer = offers[slot];
                if (offer == null) {
                    out.writePayload(bytes.array(), HEADER_BYTES + end(slot - 1), end(slot) - end(slot - 1));
                } else {
                    OfferCodec.write(out, offer);
                }
                ProductState state = offer == null ? null : offer.state(true);

                header.putInt((int) (out.getTotalWrittenBytes() - start))
                        .putInt(state == null ? tie(slot) : Offer.tieOf(state))
                        .put(state == null ? flags(slot) : flagsOf(state));
            }
        });
        byte[] whole = Arrays.copyOf(header.array(), HEADER_BYTES + body.length);
        System.arraycopy(body, 0, whole, HEADER_BYTES, body.length);
        return new OfferBlock(first, whole);
    }

    private byte flags(int slot) {
        return bytes.get(slot * SLOT_BYTES + 2 * Integer.BYTES);
    }

    private static byte flagsOf(ProductState offer) {
        boolean hasVariants = OfferTerm.TIE.of(offer) instanceof Value.Tie tie
                && !tie.variants().isEmpty();
        return (byte) ((OfferTerm.WITHDRAWN.of(offer) == null ? 0 : WITHDRAWN)
                | (hasVariants ? HAS_VARIANTS : 0)
                | (OfferTerm.IGNORED.of(offer) == null ? 0 : IGNORED));
    }

    /** Counted from the end of the header. */
    private int end(int slot) {
        return slot < 0 ? 0 : bytes.getInt(slot * SLOT_BYTES);
    }

    <T> T unpack(int slot, ValueCodec.Unpacking<T> unpacking) {
        return ValueCodec.unpack(
                unpacker, bytes.array(), HEADER_BYTES + end(slot - 1), end(slot) - end(slot - 1), unpacking);
    }

    private int checksum() {
        return Checksums.of(bytes.array()) + Long.hashCode(first);
    }
}
