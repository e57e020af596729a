package vm.natives.processor;

import java.util.List;

/** Writes an {@code IntrinsicBinding}: a class for each intrinsic, so that the host can inline it into compiled code. */
final class IntrinsicWriter extends BindingWriter {
    private static final int MAX_SLOTS = 8;

    IntrinsicWriter(NativesClass natives) {
        super(natives, "IntrinsicBinding", natives.pairings("Intrinsify", true));
    }

    @Override
    String members(List<Pairing> pairings) {
        StringBuilder cases = new StringBuilder();
        StringBuilder classes = new StringBuilder();
        for (int i = 0; i < pairings.size(); i++) {
            Pairing pairing = pairings.get(i);
            String name = pairing.guest().name() + "_" + i;
            cases.append("case \"%s\" -> new %s();\n".formatted(pairing.guest().key(), name));
            classes.append(intrinsicClass(name, pairing));
        }
        return """
                @Override
                protected Object create(String key) {
                    return switch (key) {
                %s        default -> null;
                    };
                }
                %s""".formatted(cases.toString().indent(8), classes);
    }

    private static String intrinsicClass(String name, Pairing pairing) {
        int slots = pairing.guest().slotOf(pairing.guest().arguments().size());
        if (slots > MAX_SLOTS) {
            throw new BindingException(pairing.host(), "an intrinsic takes at most " + MAX_SLOTS + " slots");
        }
        StringBuilder parameters = new StringBuilder();
        StringBuilder fromFrame = new StringBuilder();
        for (int slot = 0; slot < slots; slot++) {
            parameters.append(", long s").append(slot);
            fromFrame.append(", Frames.get(fp, ").append(slot).append(")");
        }
        String call = pairing.call((type, slot) -> Values.fromBits(type, "s" + slot));
        return """

                private final class %1$s extends Intrinsic {
                    %1$s() {
                        super(%2$s);
                    }

                    @Override
                    public long invoke(GuestThread thread, long fp, int slots) {
                        return call(thread%3$s);
                    }

                    @Override
                    public long call(GuestThread thread%4$s) {
                        %5$s
                    }
                }
                """.formatted(
                        name,
                        pairing.declines(),
                        fromFrame,
                        parameters,
                        Values.returning(pairing.host().getReturnType(), call));
    }
}
