//! What the machine allows and prefers, for a user who has not said.

use bestplay_engine::Control;
use bestplay_text::Lang;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The language of the user's locale.
pub fn locale_language() -> Lang {
    let locale = sys_locale::get_locale().unwrap_or_default();
    locale.get(..2).and_then(|code| code.parse().ok()).unwrap_or_default()
}

/// Nine tenths of the memory that this process could take, with this many threads.
pub fn default_memory(threads: usize) -> u64 {
    let mut system = System::new().ok();
    let available = system.as_mut().map_or(0, |system| {
        system.refresh_memory();
        system.available_memory()
    });
    budget(available, [system.as_mut().and_then(group_limit), free_address_space(threads)])
}

fn budget(available: u64, limits: [Option<u64>; 2]) -> u64 {
    // Where the system does not tell, sysinfo reports 0.
    let available = if available == 0 { Control::DEFAULT_MEMORY } else { available };
    limits.into_iter().flatten().fold(available, u64::min) / 10 * 9
}

/// The least limit of the process's own control group and those above it: a container's, a
/// systemd unit's or a Slurm job's.
fn group_limit(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok().filter(|_| cfg!(target_os = "linux"))?;
    let only_itself = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, only_itself);
    let limits = system.process(own).and_then(|process| process.cgroup_limits());
    Some(limits.or_else(|| system.cgroup_limits())?.total_memory)
}

/// What `ulimit -v` leaves once the program is loaded and each thread has reserved its heap.
#[cfg(target_os = "linux")]
fn free_address_space(threads: usize) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    const RESERVE: u64 = 66 << 20;
    let limit = getrlimit(Resource::As).current?;
    Some(limit.saturating_sub(RESERVE * (threads as u64 + 2)).max(limit / 8))
}

#[cfg(not(target_os = "linux"))]
fn free_address_space(_threads: usize) -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_limit_decides_even_where_free_memory_is_unknown() {
        assert_eq!(budget(1000, [None, None]), 900);
        assert_eq!(budget(1000, [Some(500), Some(700)]), 450);
        assert_eq!(budget(0, [Some(500), None]), 450);
        assert_eq!(budget(0, [None, None]), Control::DEFAULT_MEMORY / 10 * 9);
    }

    /// A limit on the process's own group is the one that the root group does not show.
    #[test]
    #[cfg(target_os = "linux")]
    fn the_limit_of_the_own_control_group_is_seen() {
        let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let stated = groups.lines().filter_map(|line| {
            let file = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
                [_, "", path] => format!("/sys/fs/cgroup{path}/memory.max"),
                [_, "memory", path] => format!("/sys/fs/cgroup/memory{path}/memory.limit_in_bytes"),
                _ => return None,
            };
            std::fs::read_to_string(file).ok()?.trim().parse::<u64>().ok()
        });
        let budget = default_memory(1);
        assert!(budget > 0 && budget < stated.min().unwrap_or(u64::MAX));
    }
}
