package vm.natives.processor;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Writes a {@code NativeBinding}: one class for all of a library class's natives, since each class costs start-up time. */
final class NativeWriter extends BindingWriter {
    private final Types types;

    NativeWriter(NativesClass natives, Types types) {
        super(natives, "NativeBinding", natives.pairings("Native", false));
        this.types = types;
    }

    @Override
    String members(List<Pairing> pairings) {
        StringBuilder indexes = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        for (int i = 0; i < pairings.size(); i++) {
            Pairing pairing = pairings.get(i);
            String name = pairing.guest().name() + "_" + i;
            indexes.append("case \"%s\" -> %d;\n".formatted(pairing.guest().key(), i));
            calls.append("case %d -> %s(thread, fp);\n".formatted(i, name));
            methods.append("\nprivate long %s(GuestThread thread, long fp) {\n%s}\n"
                    .formatted(name, body(pairing).indent(4)));
        }
        return """
                @Override
                protected int indexOf(String key) {
                    return switch (key) {
                %s        default -> -1;
                    };
                }

                @Override
                protected long call(int index, GuestThread thread, long fp) {
                    return switch (index) {
                %s        default -> throw new IndexOutOfBoundsException(index);
                    };
                }
                %s""".formatted(indexes.toString().indent(8), calls.toString().indent(8), methods);
    }

    private String body(Pairing pairing) {
        String call = pairing.call((type, slot) -> Values.fromBits(type, "Frames.get(fp, " + slot + ")"));
        String statements = Values.returning(pairing.host().getReturnType(), call);
        List<? extends TypeMirror> thrown = pairing.host().getThrownTypes();
        String caught = thrown.stream()
                .filter(type -> thrown.stream()
                                .filter(other -> types.isSubtype(type, other))
                                .count()
                        == 1)
                .map(Values::nameOf)
                .collect(Collectors.joining(" | "));
        return caught.isEmpty()
                ? statements
                : "try {\n    %s\n} catch (%s e) {\n    throw toGuest(thread, e);\n}".formatted(statements, caught);
    }
}
