/// The indices of the set bits, lowest first.
///
/// ```
/// assert!(parlour_games::bits(0b1010).eq([1, 3]));
/// ```
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let lowest = set.trailing_zeros() as usize;
            set &= set - 1;
            lowest
        })
    })
}
