#!/bin/sh
# Shows the fault in reduced.mlir with stock MLIR tools.
# Exit status: 1 if the fault shows, 0 if it does not, 2 if that is unclear.
# MLIR_OPT, MLIR_RUNNER and MLIR_LIB_DIR choose another build.

# The finding.
summary=''
kind=''
message=''
details=''
pipeline=''
# The case in the syntax of another release, if that is under test.
respelt=''

# The tools.
release=''
default_opt=''
default_runner=''
seconds=''
tries=''

# Where the fault shows: compiler, runner, c, or ir if nothing can run it.
shows_in=''
# For the compiler: its error, and the function in which it crashed.
error=''
frame=''
# For a run: how to lower and start the program, and what it should print.
prepared=''
lowering=''
entry=''
result=''
optimization=''
llc_flags=''
declare=''
refusal=''
# VALUE~RADIUS is a float with its error bound, * is any value, and anything may
# follow "...". The tolerance is relative, and holds for every float.
expected=''
tolerance=''
# The output of the pass that was found wrong.
wrong_ir=''

checker=
run_opt() {
  # shellcheck disable=SC2086 # The checker is a command with flags.
  timeout "$seconds" $checker "$opt" --mlir-disable-threading "$@"
}

shows() { printf 'FAULT: %s\n' "$1"; exit 1; }
gone() { printf 'no fault: %s\n' "$1"; exit 0; }
unclear() { printf 'unclear: %s\n' "$1" >&2; exit 2; }

find_tool() {
  for name in "$@"; do command -v "$name" && return; done
}
opt=${MLIR_OPT:-${default_opt:-$(find_tool "mlir-opt-$release" mlir-opt)}}
command -v "$opt" > /dev/null || unclear 'no mlir-opt; set MLIR_OPT'

work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
# shellcheck disable=SC3045 # Every sh on Linux has it.
ulimit -c 0
# The pipeline is given by a flag, so the case's resources are left out.
without_resources() {
  if grep -q dialect_resources "$1"; then cat "$1"; else sed '/^{-#/,$d' "$1"; fi
}
without_resources "$(dirname "$0")/reduced.mlir" > "$work/reduced.mlir" ||
  unclear 'no reduced.mlir beside this script'
[ -z "$respelt" ] || printf '%s\n' "$respelt" > "$work/reduced.mlir"
run_opt "$work/reduced.mlir" -o /dev/null || unclear 'mlir-opt cannot read the case'

printf '%s\n' "$summary"
compile() {
  run_opt --pass-pipeline="$pipeline" "$work/reduced.mlir" \
    -o "$work/compiled.mlir" 2> "$work/errors"
  status=$?
}

# The pass may have read unset or freed memory, and got away with it. Optimised
# code draws false alarms too, so only one in the guilty function counts.
conclude_by_valgrind() {
  [ -n "$frame" ] || gone 'the pipeline succeeds'
  command -v valgrind > /dev/null ||
    gone 'the pipeline succeeds; install valgrind to rule out luck'
  seconds=120 checker='valgrind --quiet --num-callers=30 --log-fd=9'
  compile 9> "$work/alarms"
  grep -F -m 1 -B 8 -e " $frame" "$work/alarms" &&
    shows "valgrind finds a memory error in $frame"
  gone 'the pipeline succeeds'
}

# The fault is a crash, a hang, an error or invalid IR.
check_compiler() {
  export MALLOC_PERTURB_=165
  while :; do
    # Without its cache, the C library overwrites all freed memory. With it, new
    # ops get the addresses of erased ones. A crash may need either.
    export GLIBC_TUNABLES=glibc.malloc.tcache_count=$((tries % 2 * 7))
    compile
    tries=$((tries - 1))
    if [ "$status" -ne 0 ] || [ "$tries" -le 0 ]; then break; fi
  done
  head -n 30 "$work/errors"
  if [ "$status" -eq 0 ]; then
    # The parser rejects some IR that the verifier lets through.
    run_opt "$work/compiled.mlir" -o /dev/null 2> "$work/errors" &&
      conclude_by_valgrind
    grep -F -e "$error" "$work/errors" && shows 'mlir-opt cannot read its own output'
    unclear 'mlir-opt cannot read its own output, for another reason'
  fi
  [ "$status" -eq 124 ] && shows "mlir-opt does not end within $seconds seconds"
  [ "$status" -gt 128 ] && shows 'mlir-opt crashes'
  grep -qF -e "$error" "$work/errors" && shows 'mlir-opt reports this error'
  unclear 'mlir-opt fails in another way'
}

# One value a line. Addresses and the sign of a NaN are free to differ.
list_values() {
  sed -e 's/base@ = [^ ]*//' -e 's/-nan/nan/g' | tr -s '][(), \t' '\n' | grep .
}

# Compares as mlir-assay did. A printed float has lost all but six digits.
prints_right() {
  printf '%s\n' "$expected" | list_values > "$work/expected"
  list_values < "$work/output" | paste "$work/expected" - |
    awk -F '\t' -v tolerance="$tolerance" '
      $1 == "..." { exit 0 }
      $1 "" == $2 "" || ($1 == "*" && $2 != "") { next }
      {
        bounded = split($1, part, "~") > 1 || (tolerance > 0 && ($1 $2) ~ /[.e]/)
        if (bounded && part[1] "" == $2 "") next
        if (!bounded || $2 !~ /^-?[0-9]/ || part[1] !~ /^-?[0-9]/) exit 1
        size = part[1] < 0 ? -part[1] : part[1]
        radius = part[2] * (1 + 1e-5) + size * (tolerance + 1e-5)
        if ($2 - part[1] > radius || part[1] - $2 > radius) exit 1
      }' && return
  printf 'expected:\n%sactual:\n' "$expected"
  cat "$work/output"
  return 1
}

# Lowers the output, and runs it.
run_program() {
  runner=${MLIR_RUNNER:-${default_runner:-$(find_tool "mlir-runner-$release" \
    mlir-runner mlir-cpu-runner)}}
  tool=$(readlink -f "$(command -v "$runner")")
  libraries=
  for name in runner_utils c_runner_utils async_runtime; do
    for file in "${MLIR_LIB_DIR:-${tool%/*}/../lib}/libmlir_$name".so*; do
      [ -e "$file" ] && libraries=${libraries:+$libraries,}$file && break
    done
  done

  [ -n "$prepared" ] && printf '%s\n' "$prepared" > "$work/compiled.mlir"
  run_opt --pass-pipeline="$lowering" "$work/compiled.mlir" -o "$work/lowered.mlir" ||
    tries=0
  matrix=
  grep -qs 'llvm\.intr\.matrix\.' "$work/lowered.mlir" && matrix=-enable-matrix
  while [ "$tries" -gt 0 ] && [ -n "$runner" ]; do
    tries=$((tries - 1))
    # The C library's allocator, set to fill fresh and freed memory with garbage.
    MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
      timeout "$seconds" "$runner" "$optimization" $matrix -e "$entry" \
      --entry-point-result="$result" --shared-libs="$libraries" \
      "$work/lowered.mlir" > "$work/output" 2> "$work/errors"
    status=$?
    [ "$status" -eq 0 ] || head -n 5 "$work/errors"
    [ "$status" -eq 124 ] && shows "the program does not end within $seconds seconds"
    [ "$status" -gt 128 ] && shows 'the program crashes'
    [ -n "${refusal:-}" ] && grep -qF -e "$refusal" "$work/errors" &&
      shows 'the output cannot be translated to LLVM IR'
    [ "$status" -eq 0 ] || break
    ran=yes
    prints_right || shows 'the program prints something else'
  done
}

# mlir-runner selects instructions in another way than llc.
generate_code() {
  translate=${MLIR_TRANSLATE:-$(find_tool "mlir-translate-$release" mlir-translate)}
  llc=${LLC:-$(find_tool "llc-$release" llc)}
  command -v "$translate" > /dev/null || unclear 'no mlir-translate; set MLIR_TRANSLATE'
  command -v "$llc" > /dev/null || unclear 'no llc; set LLC'
  if "$translate" --mlir-to-llvmir "$work/lowered.mlir" -o "$work/lowered.ll"; then
    # shellcheck disable=SC2086 # These are lists of flags.
    timeout "$seconds" "$llc" $llc_flags $matrix "$work/lowered.ll" -o /dev/null 2> "$work/errors"
    status=$?
    head -n 30 "$work/errors"
    [ "$status" -gt 128 ] && shows "llc $llc_flags crashes"
  fi
}

# No pass converts prints, frees, or the casts that they and heap buffers leave.
fill_gaps() {
  run_opt --reconcile-unrealized-casts "$work/lowered.mlir" | awk '
    /func\.func |emitc\.func / { split("", source) }
    $3 == "builtin.unrealized_conversion_cast" {
      from = $4; type = $6
      if (from in source) { type = source_type[from]; from = source[from] }
      source[$1] = from; source_type[$1] = type
      if ($8 ~ /^memref/) next
      if ($8 !~ /^!emitc.array/) { sub(/builtin.unrealized_conversion_cast/, "emitc.cast") }
      else if (type ~ /^!emitc.ptr/) {
        sizes = $8; sub(/^[^<]*</, "[", sizes); sub(/x[a-z!].*/, "]", sizes); gsub(/x/, "][", sizes)
        printf "emitc.verbatim \"; __typeof__(*{}) (*heap%d)%s; heap%d = (__typeof__(heap%d)) {};\"", NR, sizes, NR, NR
        printf " args %s, %s : %s, %s\n", from, from, type, type
        $0 = $1 " = emitc.literal \"(*heap" NR ")\" : " $8
      }
    }
    $1 == "memref.dealloc" && $2 in source {
      $0 = "emitc.call_opaque \"free\"(" source[$2] ") : (" source_type[$2] ") -> ()"
    }
    $1 == "vector.print" && NF == 4 {
      $0 = "emitc.call_opaque \"print_" $4 "\"(" $2 ") : (" $4 ") -> ()"
    }
    { print }'
}
translate_case() {
  grep -q 'cf\.' "$work/lowered.mlir" && declare=--declare-variables-at-top
  fill_gaps | "$translate" --mlir-to-cpp $declare > "$work/body.c" 2> "$work/errors"
  status=$?
  head -n 30 "$work/errors"
  [ "$status" -gt 128 ] && shows 'mlir-translate crashes'
  [ -n "$refusal" ] && grep -qF -e "$refusal" "$work/errors" &&
    shows 'mlir-translate reports this error'
  return "$status"
}
write_c() {
  printf '#include <%s.h>\n' math stdbool stddef stdint stdio stdlib string sys/types
  printf '#ifdef __cplusplus\n#include <tuple>\n#endif\n'
  for type in i1 i8 i16 i32 i64; do
    printf '#define print_%s(x) printf("%%lld\\n", (long long)(x))\n' "$type"
  done
  printf '#define print_index(x) printf("%%zu\\n", x)\n'
  printf '#define print_%s(x) printf("%%g\\n", x)\n' f32 f64
  printf '#define print_void(x) x\n#define main case_main\n'
  cat "$work/body.c"
  printf 'void start(void) { print_%s(%s()); }\n' "$result" "$entry"
  printf '#undef main\nint main(void) { start(); }\n'
}
run_as() {
  language=$1 compiler=$2
  if $compiler -x "$language" -ffp-contract=off -fno-sanitize-recover=all \
    -fsanitize=address,undefined,float-cast-overflow "$work/case.c" -o "$work/case" -lm; then
    ASAN_OPTIONS=detect_leaks=$leaks timeout "$seconds" "$work/case" > "$work/output" ||
      shows "as $language, the program fails under the sanitizers, or does not end"
    ran=yes
    prints_right || shows "as $language, the program prints something else"
  elif [ "$kind" = invalid-ir ] && command -v "${compiler%% *}" > /dev/null; then
    shows "as $language, the program does not compile"
  fi
}

# Translates the output, and runs it as C and as C++.
run_as_c() {
  translate=${MLIR_TRANSLATE:-$(find_tool "mlir-translate-$release" mlir-translate)}
  command -v "$translate" > /dev/null || unclear 'no mlir-translate; set MLIR_TRANSLATE'
  [ "$kind" = leak ] && leaks=1 || leaks=0
  if run_opt --pass-pipeline="$lowering" "$work/compiled.mlir" -o "$work/lowered.mlir" &&
    translate_case; then
    cat "$work/body.c"
    write_c > "$work/case.c"
    grep -q std:: "$work/body.c" || run_as c "${CC:-cc}"
    run_as c++ "${CXX:-c++}"
  fi
}

# A run may be right by luck, so the IR that was found wrong decides.
compare_ir() {
  # Some passes order index constants by their addresses; the names tell the values.
  reprint() {
    run_opt | sed -E '/= arith.constant -?[0-9]+ : index$/d; s/(%c-?[0-9]+)_[0-9]+/\1/g'
  }
  printf '%s\n' "$wrong_ir" | reprint > "$work/wrong.mlir"
  reprint < "$work/compiled.mlir" > "$work/reprinted.mlir"
  if [ -s "$work/wrong.mlir" ] && cmp -s "$work/wrong.mlir" "$work/reprinted.mlir"; then
    cat "$work/compiled.mlir"
    printf '%s' "$details"
    shows "the pass gives the IR above, in which: $message"
  fi
}

[ "$shows_in" = compiler ] && check_compiler
compile
[ "$status" -eq 0 ] || { cat "$work/errors"; unclear 'the pipeline fails'; }
ran=
[ "$shows_in" = runner ] && run_program
[ "$shows_in" = runner ] && [ -n "$llc_flags" ] && generate_code
[ "$shows_in" = c ] && run_as_c
[ -n "$wrong_ir" ] && compare_ir
[ -n "$ran" ] && gone 'the program prints what it should'
unclear 'the IR has changed, and it cannot be run here'
