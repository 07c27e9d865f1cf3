//! Patterns are written in simplified Chinese, and match traditional characters too. Widening the
//! pattern leaves the user's text as it is.

/// Each simplified character of the patterns that has other forms, followed by these.
const FORMS: &str = "\
    与與 业業 个個 为為爲 举舉 于於 从從 价價 优優 传傳 余餘 冲衝沖 决決 况況 几幾 务務 历歷 \
    发發 变變 号號 后後 回迴 复複復 夹夾 学學 实實 宫宮 宽寬 对對 寻尋 尔爾 尝嘗 布佈 广廣 \
    应應 开開 异異 弃棄 归歸 当當 录錄 态態 总總 执執 扩擴 择擇 摆擺 数數 断斷 无無 时時 \
    显顯 暂暫 机機 条條 档檔 检檢 汉漢 没沒 测測 满滿 点點 状狀 独獨 现現 盘盤 着著 \
    确確 种種 称稱 穷窮 类類 纳納 线線綫 组組 终終 结結 统統 继繼 绪緒 续續 维維 编編 背揹 \
    舍捨 节節 虑慮 装裝 规規 计計 认認 设設 访訪 试試 该該 误誤 请請 诺諾 调調 败敗 \
    质質 贪貪 资資 转轉 载載 较較 输輸 边邊 达達 过過 还還 这這 进進 适適 选選 递遞 \
    遗遺 邻鄰 释釋 钟鐘 错錯 键鍵 镜鏡 长長 问問 间間 阶階 际際 随隨 页頁 项項 顿頓 \
    预預 题題 马馬 验驗 骑騎";

/// `pattern` with a class of all its forms in place of each character. Classes may be nested.
pub fn widen(pattern: &str) -> String {
    let mut wide = String::with_capacity(pattern.len());
    for sign in pattern.chars() {
        if !sign.is_ascii()
            && let Some(forms) = FORMS.split(' ').find(|it| it.starts_with(sign))
        {
            wide.extend(["[", forms, "]"]);
        } else {
            wide.push(sign);
        }
    }
    wide
}

#[cfg(test)]
mod tests {
    use super::{super::vocabulary::has, *};

    #[test]
    fn either_script_matches_also_within_a_class() {
        for text in ["3种解", "3種解", "3個解"] {
            assert!(has!(text, "^3[个种]解$") && !has!(text, "3[^个种]"), "{text}");
        }
        assert!(has!("節点", "^节点$") && !has!("結點", "节点"));
    }

    #[test]
    fn the_vocabulary_has_no_character_whose_traditional_form_is_missing() {
        let words = include_str!("vocabulary.rs").split(|sign: char| sign.is_ascii());
        for word in words {
            let pattern = regex::Regex::new(&widen(word)).expect(word);
            assert!(pattern.is_match(&hanconv::s2tw(word)), "{word}");
        }
    }
}
