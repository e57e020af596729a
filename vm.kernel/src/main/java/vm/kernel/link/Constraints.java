package vm.kernel.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;

/** Loader constraints (JVMS 5.3.4). Nothing here reaches a safepoint. */
final class Constraints {
    private final Map<String, List<Group>> groupsByName = new HashMap<>();

    /** Namespaces that must agree on a name. */
    private static final class Group {
        final Set<Namespace> members = new HashSet<>();

        @Nullable
        GuestClass type;

        @Nullable
        GuestClass agreedType(String name) {
            for (Namespace member : members) {
                if (type == null) {
                    type = member.find(name);
                }
            }
            return type;
        }
    }

    /** A peek imposes nothing, since its instruction may never run: it passes only where the loaders agree already. */
    void impose(@Nullable GuestThread thread, GuestClass user, GuestClass declarer, String member, String descriptor) {
        Namespace first = user.namespace();
        Namespace second = declarer.namespace();
        if (first == second) {
            return;
        }
        for (int at = descriptor.indexOf('L'); at >= 0; ) {
            int end = descriptor.indexOf(';', at);
            String name = descriptor.substring(at + 1, end);
            if (!agree(name, first, second)) {
                Refusal.unlessPeeking(thread);
                if (!join(name, first, second)) {
                    throw violation(user, declarer, member, descriptor, name.replace('/', '.'));
                }
            }
            at = descriptor.indexOf('L', end);
        }
    }

    private static boolean agree(String name, Namespace first, Namespace second) {
        // Only the JDK may define classes under java/, so each such name has one meaning.
        return name.startsWith("java/") || (first.find(name) instanceof GuestClass type && type == second.find(name));
    }

    private synchronized boolean join(String name, Namespace first, Namespace second) {
        Group kept = groupOf(name, first);
        Group merged = groupOf(name, second);
        if (kept == merged) {
            return true;
        }
        GuestClass type = kept.agreedType(name);
        GuestClass other = merged.agreedType(name);
        if (type != null && other != null && type != other) {
            return false;
        }
        kept.members.addAll(merged.members);
        kept.type = type != null ? type : other;
        groupsOf(name).remove(merged);
        return true;
    }

    private List<Group> groupsOf(String name) {
        List<Group> groups = groupsByName.get(name);
        if (groups == null) {
            groups = new ArrayList<>();
            groupsByName.put(name, groups);
        }
        return groups;
    }

    private Group groupOf(String name, Namespace namespace) {
        List<Group> groups = groupsOf(name);
        for (Group group : groups) {
            if (group.members.contains(namespace)) {
                return group;
            }
        }
        Group group = new Group();
        group.members.add(namespace);
        groups.add(group);
        return group;
    }

    /** Binds the name of a class that a namespace is about to record, or returns the class that forbids this. */
    synchronized @Nullable GuestClass rivalOf(Namespace namespace, GuestClass type) {
        for (Group group : groupsByName.getOrDefault(type.name(), List.of())) {
            if (group.members.contains(namespace)) {
                GuestClass agreed = group.agreedType(type.name());
                if (agreed != null && agreed != type) {
                    return agreed;
                }
                group.type = type;
            }
        }
        return null;
    }

    synchronized void forget(Namespace namespace) {
        for (Iterator<List<Group>> names = groupsByName.values().iterator(); names.hasNext(); ) {
            List<Group> groups = names.next();
            for (int i = groups.size() - 1; i >= 0; i--) {
                Group group = groups.get(i);
                group.members.remove(namespace);
                if (group.members.size() < 2) {
                    groups.remove(i);
                } else if (group.type != null && group.type.namespace() == namespace) {
                    group.type = null;
                }
            }
            if (groups.isEmpty()) {
                names.remove();
            }
        }
    }

    private static Refusal violation(
            GuestClass user, GuestClass declarer, String member, String descriptor, String type) {
        String first = user.namespace().describe();
        String second = declarer.namespace().describe();
        String problem = descriptor.charAt(0) == '('
                ? "method " + Messages.quoted(declarer, member, descriptor) + " the class loader " + first
                        + " of the current class, " + user.name() + ", and the class loader " + second
                        + " for the method's defining class, " + declarer.name()
                        + ", have different Class objects for the type " + type + " used in the signature"
                : "field \"" + member + "\" of type " + type + ", the class loader " + first
                        + " of the current class, " + user + ", and the class loader " + second
                        + " for the field's defining " + Messages.sortOf(declarer) + ", " + declarer
                        + ", have different Class objects for type " + type;
        return new Refusal(
                LinkageError.class,
                "loader constraint violation: when resolving " + problem + " (" + Faults.whereBothAre(user, declarer)
                        + ")");
    }
}
